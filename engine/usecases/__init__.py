"""What each command does, from loading the campaign to saving the change.

Each use case checks its caller, and returns a frozen result.
"""
