"""Who is connected to a room, what they ask of it, and what they are sent."""
