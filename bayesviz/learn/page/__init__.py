"""The page /classify. `page.py` answers its requests, and `layout/` draws its four parts."""
