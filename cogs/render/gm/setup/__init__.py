"""What the GM is told while setting up: places, parties, files and campaigns."""
