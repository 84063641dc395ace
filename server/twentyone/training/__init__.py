"""Drills and the daily five: what is stored of them, for each player and for everybody."""
