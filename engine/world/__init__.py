"""The real world: its places by name, and the weather stations nearest to them."""
