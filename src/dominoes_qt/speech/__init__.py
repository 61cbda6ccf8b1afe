"""The table in words, for screen readers and for the keys that ask about it."""
