"""A simulated table, for anyone without the hardware."""
