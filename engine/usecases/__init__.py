"""What each command does, from reading the store to saving the change."""
