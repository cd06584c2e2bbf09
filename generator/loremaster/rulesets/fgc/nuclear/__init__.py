"""Nuclear weapons: stockpiles, strikes and their after-effects."""
