# A plate of specimens, and their portraits.
kinds: 13
grow: 1
portrait_size: 1200
