"""What only a GM may know."""
