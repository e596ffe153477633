"""The story so far, in its own sentences and within a budget of words."""
