"""The pages that lead to a seat, and those that manage seats."""
