"""Ratings, the rivals to climb past, and achievements."""
