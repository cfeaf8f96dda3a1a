"""A campaign, and the pure changes that can be made to it."""
