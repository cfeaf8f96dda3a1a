"""What weather leaves underfoot: snow, ice, mud and rivers."""
