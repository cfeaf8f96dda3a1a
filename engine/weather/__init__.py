"""Weather as a physical thing, under any system and in any game."""
