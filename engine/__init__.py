"""Everything Weatherwright knows, apart from Discord."""
