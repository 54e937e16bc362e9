"""The rules of every game, in plain Python: no Django, no clock, no randomness of their own."""
