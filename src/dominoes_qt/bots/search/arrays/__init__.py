"""An accelerator: Draw and its kin on thousands of deals in step. A test holds it equal to the rules."""
