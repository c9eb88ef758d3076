"""A module for each command-line key that brings something in from outside, such as `eeg=FILE`.

Each has `overrides(value, config)`, which returns dotted keys with the plain numbers to set them to.
Only those numbers reach the recipe. A piece may set the key too, unless the module `READS_FILES`.
"""
