"""The rules of each game: commands in, events out. No I/O, clock or randomness."""
