"""/proportion: estimating a rate with Beta curves. `proportion.py` is the library's `Proportion`."""
