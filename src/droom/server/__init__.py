"""Routes, sockets, limits and static files."""
