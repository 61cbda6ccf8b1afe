"""Geometry: where everything lies in a window of a given size. Pure."""
