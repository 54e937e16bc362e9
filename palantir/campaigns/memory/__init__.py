"""What the group writes down: notes, handouts and session zero. None goes through the journal."""
