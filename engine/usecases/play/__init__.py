"""The changes that a GM makes at the table, and the ticks of real time."""
