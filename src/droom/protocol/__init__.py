"""The messages that cross the wire, shared by the server and the Python client."""

PROTOCOL = 1
