"""/conditional: two events, four counts, and the chances that are read from them."""
