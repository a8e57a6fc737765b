"""The one settings file: what it may hold, and reading it however it was saved."""
