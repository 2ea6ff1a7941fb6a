"""An update made ready to show, with the usual views, sentences and working."""
