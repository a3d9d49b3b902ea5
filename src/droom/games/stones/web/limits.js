// Generated from the Python types by scripts/generate_types.py. Do not edit.
export const STONES = 30;
export const TRILITHONS = 5;
