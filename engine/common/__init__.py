"""What every layer needs and none owns: errors, limits, time, units, dice, files."""
