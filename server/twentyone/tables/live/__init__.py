"""Tables while a process hosts them: their actors, sockets, presence and the lobby."""
