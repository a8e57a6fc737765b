"""Cards, calls and hands. No I/O, clock or randomness."""
