"""For each game, an evening that passes through every card and offers every dialog."""
