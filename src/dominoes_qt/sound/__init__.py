"""Sound effects: when they play, and the mixer that plays them."""
