"""The process in which slow thinking is done."""
