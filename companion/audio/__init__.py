"""Hearing calls and speaking verdicts."""
