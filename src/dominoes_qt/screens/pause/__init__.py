"""The pause menu, and the way out."""
