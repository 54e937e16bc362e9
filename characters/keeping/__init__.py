"""Keeping a hero: portraits, links, copies, moves, paper and files."""
