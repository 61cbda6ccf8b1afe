"""Settings, saved matches and scores: the only code that touches the player's folders."""
