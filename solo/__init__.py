"""A game master, a dice cup and a notebook in one prompt."""
