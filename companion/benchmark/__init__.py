"""Measurements of this machine. Each starts its own server on loopback, with scratch data."""
