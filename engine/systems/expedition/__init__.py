"""The Geb campaign's weather, after Chainmail: a roll at each dawn and dusk."""
