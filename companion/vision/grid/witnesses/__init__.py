"""What tells a buy from a flip, in plans from before and after a draw. Lengths are in pixels of a plan."""
