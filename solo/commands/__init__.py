"""Every command, written once for the prompt, the shell and Python."""
