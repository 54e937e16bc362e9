"""The whole journal: filtered and paged, cut into game sessions, and exported."""
