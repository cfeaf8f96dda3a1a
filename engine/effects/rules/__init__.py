"""A game's rules file, and what it makes of some weather."""
