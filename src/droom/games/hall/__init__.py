"""Flock and Zinger, in which everybody answers the same question at once."""
