"""The real bot on a simulated Discord: a local page, or commands in the terminal."""
