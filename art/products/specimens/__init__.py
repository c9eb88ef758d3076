"""One recipe's life: a plate of its kinds of organism, their portraits and their measures."""
