// Generated from the Python types by scripts/generate_types.py. Do not edit.
export const FLOCK = {"LONGEST_ANSWER": 30, "BEAT_MS": 1250, "MOST_BEATS": 7};
export const ZINGER = {"LONGEST_ANSWER": 80, "BEAT_MS": 2500, "MOST_BEATS": 6};
