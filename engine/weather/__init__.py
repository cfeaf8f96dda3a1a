"""Weather as a physical thing, whichever system rolled it and whatever game is played."""
