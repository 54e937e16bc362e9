"""2d6 Adventures, a game for children: two dice, and low is good."""
