"""Weather of the GM's own, and the ready-made skies that are built from it."""
