"""A file or a folder for each style, named as users type it. Each names its class `STYLE`."""
