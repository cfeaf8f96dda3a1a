"""A reader for each tool, with the shape of its file and of its events."""
