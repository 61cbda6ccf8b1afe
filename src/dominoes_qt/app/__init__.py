"""Start-up, and the wiring of all the rest."""
