/**
 * Guard `task`, such as `stage.act`: a second tap before the first is answered is a slip.
 * `run` starts it, or resolves false while it is running. `pending` is what it is running with.
 * @template Value, Result
 * @param {(value: Value) => Promise<Result>} task
 * @param {() => void} [onChange] Called when `pending` changes, to draw the screen again.
 */
export function oneAtATime(task, onChange) {
  const guard = {
    /** @type {Value | null} */
    pending: null,
    /** @param {Value} value */
    async run(value) {
      if (guard.pending !== null) return false;
      guard.pending = value;
      try {
        onChange?.();
        return await task(value);
      } finally {
        guard.pending = null;
        onChange?.();
      }
    },
  };
  return guard;
}
