"""The slash commands: a module for each top-level name."""
