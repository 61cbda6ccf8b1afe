"""Actions, and the device events that become them."""
