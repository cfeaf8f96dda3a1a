"""What players and GMs are shown of a campaign, as frozen values."""
