// Generated from the Python types by scripts/generate_types.py. Do not edit.
export const MOST = 100;
export const LONGEST_TEAM_NAME = 24;
export const LONGEST_TITLE = 40;
export const LONGEST_VARIANT = 24;
export const MOST_VARIANTS = 6;
export const LONGEST_NOTE = 400;
