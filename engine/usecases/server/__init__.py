"""Whole campaigns in their server: starting, claiming, backing up and erasing."""
