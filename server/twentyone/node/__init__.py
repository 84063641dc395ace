"""One server process: its parts, settings, limits and background work."""
