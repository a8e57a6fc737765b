"""Measuring how well spoken calls are heard, on synthetic voices in a simulated room."""
