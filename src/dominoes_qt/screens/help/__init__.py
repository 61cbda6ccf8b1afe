"""Help, and the problem report."""
