"""How a message gets to Discord, as a reply or as a post."""
