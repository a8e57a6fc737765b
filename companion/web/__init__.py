"""The scoreboard and its API."""
