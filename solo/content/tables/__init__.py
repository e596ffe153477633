"""Tables, read from the files that people keep them in. shelf.py is the way in."""
