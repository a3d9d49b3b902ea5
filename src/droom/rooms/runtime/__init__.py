"""Running a room: its jobs, timers and bots, and storing each change before it is told."""
