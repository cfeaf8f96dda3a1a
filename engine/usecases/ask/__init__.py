"""Questions, which change nothing."""
