# The studio's address, and whether to open it.
port: 7384
browser: true
