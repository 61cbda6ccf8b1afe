"""The keys, the pad, the loudspeaker, the screen reader and the window, whatever the system."""
