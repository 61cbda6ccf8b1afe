"""The front door: what waits, and the games."""
