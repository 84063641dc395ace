"""Tables: who sits where, what happens when, and the actors that store and show it."""
