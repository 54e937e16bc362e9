"""Palantír RPG, by Benjamin Haeberli. One module for each chapter of its rules."""
