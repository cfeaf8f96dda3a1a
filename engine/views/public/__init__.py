"""What players may know. Every public message is built from these alone."""
