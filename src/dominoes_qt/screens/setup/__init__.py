"""Choosing the next match."""
