"""Calendars give names to days. Nothing that is stored depends on one."""
