"""Keeps PySide from reading the source of every module that is imported after it."""

import builtins
import linecache

import shiboken6  # noqa: F401 - it is this that hooks the import statement


def unhook() -> None:
    """The hook serves only `from __feature__ import`. It slows the launch, and keeps megabytes of text."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    linecache.clearcache()
