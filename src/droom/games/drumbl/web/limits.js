// Generated from the Python types by scripts/generate_types.py. Do not edit.
export const KNOCKOUT_AT = 15;
export const MISSES_TO_FORFEIT = 3;
