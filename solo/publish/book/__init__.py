"""The journal as a book. `reading` and `chapters` make one, and each format writes it out."""
