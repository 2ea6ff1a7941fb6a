"""The views of a diagnostic test, for `/diagnosis` and `/cutoff`."""
