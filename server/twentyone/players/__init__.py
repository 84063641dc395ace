"""Players: who they are, their tables, their results and the boards."""
