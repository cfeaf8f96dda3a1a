"""Reading the TOML and JSON files that we ship, and that GMs upload."""
