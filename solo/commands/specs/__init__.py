"""What each command is called and takes. Every module here lists its COMMANDS."""
