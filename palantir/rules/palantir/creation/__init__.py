"""Making a hero: by choice, by chance, or from a paper sheet."""
