"""Making heroes, and showing and checking their sheets."""
