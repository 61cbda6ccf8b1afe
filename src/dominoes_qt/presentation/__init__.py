"""What a session tells, played at the chosen pace: as a picture, a sound and a rumble."""
