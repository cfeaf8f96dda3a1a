"""The weather that a campaign lives: its days, hazards and ground."""
