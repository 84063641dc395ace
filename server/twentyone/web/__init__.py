"""HTTP routes, the socket, limits, and the server that runs them."""
