"""What should happen next, judged from what the story remembers."""
