"""Weather by province: seasonal norms, and a daily chart of columns and arrows."""
