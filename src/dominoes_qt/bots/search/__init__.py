"""The players that look ahead, by playing many guessed deals out at once. Only this part imports NumPy."""

import os

# The sums are too small to share out, and a machine must leave the other cores to the window.
for _library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
