"""What a room is, and its rules. Nothing here waits, or knows of sockets."""
