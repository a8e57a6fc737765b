"""Mayhem Poker: two players draw from a grid, each until their hand is the better one."""
