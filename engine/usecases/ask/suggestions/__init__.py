"""Suggestions for options as they are typed.

Each is a value that would be accepted, and so is its label, which Discord may send.
"""
