"""The pages on which a GM sets the options, and writes the table's own rules."""
