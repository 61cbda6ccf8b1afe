"""Stepping through finished hands."""
