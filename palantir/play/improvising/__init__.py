"""Improvising: a face, an oracle, a chance meeting, and the people whom the GM keeps."""
