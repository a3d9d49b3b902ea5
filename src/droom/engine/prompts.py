"""Telling the prompts of one match from those of the matches before it."""

_MATCHES_TOLD_APART = 1000


def pair(prompt: int, match_number: int) -> int:
    """A match's prompt, as whoever runs one match after another must pass it on."""
    return prompt * _MATCHES_TOLD_APART + match_number % _MATCHES_TOLD_APART
