"""Processes that do the slow work, such as the coach's, away from the event loop."""
