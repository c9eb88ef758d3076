"""Films as files: encoding them, labelling them with their recipe, and measuring their seams."""
