"""The pictures. Each view is a function from a problem and a frame to marks; `registry.py` lists them."""
