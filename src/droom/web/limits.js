// Generated from the Python types by scripts/generate_types.py. Do not edit.
export const PROTOCOL = 1;
export const FINAL_CLOSE = 4000;
export const CODE_LETTERS = 4;
export const LONGEST_NAME = 24;
export const PEOPLE_A_SEAT = 3;
export const TRIAL_DAYS = 30;
export const MOST_POINTS = 10;
export const MOST_ANSWERS = 30;
