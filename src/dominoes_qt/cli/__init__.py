"""The engine without a window. Nothing here imports Qt."""
