"""The ASGI application: HTTP routes, the socket, sign-in by cookie or token, and the pages."""
