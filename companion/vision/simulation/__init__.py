"""Simulated tables, for the demo, the doctor, the benchmark and the tests."""
