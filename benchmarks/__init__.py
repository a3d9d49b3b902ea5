"""Measurements of speed and endurance. Run them with `scripts/benchmark`."""
