"""Each element of the weather, rolled hour by hour."""
