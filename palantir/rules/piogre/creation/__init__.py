"""Making a hero: by choices, by the dice, or from a sheet of paper."""
