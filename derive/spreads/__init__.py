"""How days differ from their averages: fitting that, and measuring the fit."""
