"""How far a party or a ship gets."""
