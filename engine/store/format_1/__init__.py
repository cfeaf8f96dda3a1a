"""Upgrading what the first release stored and exported.

`tables/` holds its table files, which its days were rolled on. Never edit them.
"""
