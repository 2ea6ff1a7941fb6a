"""What /classify looks like. `whole.py` puts a page together from the panel and one of the four parts."""
