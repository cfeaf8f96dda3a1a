"""Weather that the GM sets, which lies on top of the natural weather."""
