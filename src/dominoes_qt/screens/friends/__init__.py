"""Hosting a table for friends, and joining one."""
