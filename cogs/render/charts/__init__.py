"""Charts. They are slow to draw, so draw them in a worker thread."""
