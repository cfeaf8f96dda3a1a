"""Weather in Kementari, after David Axler: spells of weather from printed tables."""
