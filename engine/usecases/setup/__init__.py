"""Changes to a campaign's world and settings."""
