"""Settings, saved matches and scores: the only code that writes to the player's folders."""
