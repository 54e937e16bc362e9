"""Rate limits, counted in PostgreSQL so that every process sees the same numbers."""
