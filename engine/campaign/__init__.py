"""A campaign: what it remembers, the weather that it lives, and how it is changed."""
