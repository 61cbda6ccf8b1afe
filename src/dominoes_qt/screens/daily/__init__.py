"""Each day's deals, and the calendar of them."""
