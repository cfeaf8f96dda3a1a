"""Messages for the GM alone."""
