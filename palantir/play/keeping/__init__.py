"""Whole campaigns and whole people: their files, their deletion and their recovery."""
