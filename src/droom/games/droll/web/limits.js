// Generated from the Python types by scripts/generate_types.py. Do not edit.
export const FACE_SIZE = 1000;
