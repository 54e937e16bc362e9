"""The pages that need no seat: each game's quick reference, and Palantír's odds."""
