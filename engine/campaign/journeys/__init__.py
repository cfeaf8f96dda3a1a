"""A party on the road: how far it gets, what stops it, and what that costs."""
