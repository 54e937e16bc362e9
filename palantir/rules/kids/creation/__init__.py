"""Making a hero: by choices, by chance, or from paper."""
