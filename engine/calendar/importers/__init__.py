"""Readers for other tools' calendar files. Each fills in a `Draft`."""
