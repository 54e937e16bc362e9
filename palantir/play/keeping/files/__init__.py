"""A campaign in one file. docs/file-formats.md describes it."""
