"""Opening what earlier releases stored. Each step rewrites one format as the next."""
