"""The rules speak in codes. This package says them in the reader's language."""
