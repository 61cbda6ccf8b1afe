"""Draw dominoes. The commands and file formats are public; these modules are not."""

__version__ = "0.1.0"
