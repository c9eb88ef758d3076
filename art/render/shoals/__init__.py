"""The medusae and water of `bodies`."""
