"""The prompt and the shell."""
