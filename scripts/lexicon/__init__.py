"""Builds the lexicons of Droll's judge from public word lists."""
