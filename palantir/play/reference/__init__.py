"""Each game's quick reference, and Palantír's odds."""
