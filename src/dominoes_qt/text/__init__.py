"""The game in sentences, for the screen and for speech alike."""
