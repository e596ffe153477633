"""The session files that are both the story and the save."""
