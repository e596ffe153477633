"""How fast solo is. docs/speed.md has the method."""
