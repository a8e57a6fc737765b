"""Generators for the printable files in this folder. Run them with `make drawings`."""
