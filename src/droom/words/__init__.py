"""Words for any game: `judging` of guesses, a host's `lists`, and the `languages` they come in."""
