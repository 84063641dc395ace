"""How sure a win rate is."""

import math

Z_95 = 1.959964
"""How many standard deviations make a 95% interval."""


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the true win rate. With no games it is 0 to 1."""
    if not games:
        return 0.0, 1.0
    middle, scale = wins + Z_95**2 / 2, games + Z_95**2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    low = (middle - spread) / scale if wins else 0.0
    high = (middle + spread) / scale if wins < games else 1.0
    return low, high
