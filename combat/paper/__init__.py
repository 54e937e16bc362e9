"""The initiative sheet that a GM prints."""
