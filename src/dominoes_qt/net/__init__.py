"""Sockets: a table served to friends, and a seat at another's. docs/protocol.md is the contract."""
