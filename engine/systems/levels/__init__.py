"""The Age of Magic's temperature levels: one 3d6 roll and its modifiers."""
