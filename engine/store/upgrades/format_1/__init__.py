"""Upgrading what the first release stored and exported.

`tables/` holds the tables and calendars that it shipped. Never edit them.
"""
