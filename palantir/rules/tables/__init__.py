"""Random tables: what one is, reading and writing it, and rolling on it."""
