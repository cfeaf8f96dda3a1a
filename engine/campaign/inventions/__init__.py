"""Weather of the GM's own. It lies over natural weather, and under what is set."""
