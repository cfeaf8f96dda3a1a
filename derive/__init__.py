"""Scripts that work out the files of `tables/` from published data."""
