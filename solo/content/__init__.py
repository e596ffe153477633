"""Users' files and the built-in packs, read into the types of rules/ and story/."""
