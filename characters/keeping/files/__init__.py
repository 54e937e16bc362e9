"""A hero as a JSON file. docs/file-formats.md describes it."""
