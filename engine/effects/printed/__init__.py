"""The effects that each weather system prints."""
