"""The story, ready to paste into Discord or a forum."""
