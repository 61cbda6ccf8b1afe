"""The players that look ahead, by playing many guessed deals out at once. Only this part imports NumPy."""
