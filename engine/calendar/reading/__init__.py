"""Reading dates, times and durations as people type them."""
