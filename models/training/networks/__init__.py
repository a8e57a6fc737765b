"""The networks: their shapes, the examples and loss of each, and fitting and exporting them."""
