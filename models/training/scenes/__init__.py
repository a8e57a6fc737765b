"""Simulated photographs of tables, with every index labelled."""
