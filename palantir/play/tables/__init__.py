"""The pages of random tables."""
