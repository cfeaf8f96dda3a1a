"""Getting news to the players, and notices to the GM."""
