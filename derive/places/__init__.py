"""Stations, towns, areas and zones: where each is, and its monthly averages."""
