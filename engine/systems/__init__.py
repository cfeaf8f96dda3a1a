"""The weather systems. Each is a module here and a file of that name in `tables/`."""
