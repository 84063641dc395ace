"""The rules of the games. Pure: no I/O, no clock, no await."""
