"""Units of time. Every stored time is in milliseconds, on the store's clock."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
