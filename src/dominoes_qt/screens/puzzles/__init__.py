"""The puzzles, and the player's own mistakes asked again."""
