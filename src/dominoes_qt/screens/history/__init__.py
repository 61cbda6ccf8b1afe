"""Past matches, and opening a record."""
