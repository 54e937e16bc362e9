"""Each view parses a form, calls one service and renders."""
