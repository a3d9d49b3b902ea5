// This player's die as their edits leave it. It answers at once, and the server's copy has the last word.

/** @import { Edit, Face, Stage } from "../types.d.ts" */

/** @typedef {{ lines: Face, copied: boolean }} Version */

/**
 * @param {Stage} stage
 * @param {string} sheet
 * @param {() => void} changed
 */
export function openDraft(stage, sheet, changed) {
  /** Every version of each face that undo can reach. @type {Version[][]} */
  let versions = [];
  let edits = -1;
  let bytes = 0;
  let unconfirmed = 0;

  /** @param {number} face */
  const lines = (face) => versions[face].at(-1)?.lines ?? [];

  /** @param {Edit} edit */
  function apply(edit) {
    edits += 1;
    bytes += JSON.stringify(edit).length;
    const history = versions[edit.face];
    const now = lines(edit.face);
    if (edit.type === "copy") forgetWipedCopy();
    if (edit.type === "undo") history.pop();
    else if (edit.type === "stroke" && edit.continues && history.length) {
      const longer = [...(now.at(-1) ?? []), ...edit.points];
      history[history.length - 1].lines = [...now.slice(0, -1), longer];
    } else history.push({ lines: after(edit, now), copied: edit.type === "copy" });
  }

  /** @type {(edit: Edit, now: Face) => Face} */
  function after(edit, now) {
    if (edit.type === "stroke") return [...now, edit.points];
    if (edit.type === "erase") return now.filter((_, at) => !edit.lines.includes(at));
    return edit.type === "copy" ? lines(edit.source) : [];
  }

  /** Otherwise an undo could bring it back beside the new one. */
  function forgetWipedCopy() {
    for (const history of versions) history.splice(0, wipeOfCopy(history) + 1);
  }

  /** Take the server's copy if it differs: after a reload, a refusal or a stand-in's drawing. */
  function catchUp() {
    if (unconfirmed) return;
    const all = [...stage.sheet(sheet), ...stage.unsent().filter((move) => "face" in move)];
    if (all.length === edits) return;
    [versions, edits, bytes] = [[[], [], [], [], [], []], 0, 0];
    all.forEach(apply);
    changed();
  }

  return {
    lines,
    catchUp,
    bytes: () => bytes,
    /** @param {number} face */
    canUndo: (face) => versions[face].length > 0,
    copyUsed: () => versions.some((history) => history.some(isCopy) && wipeOfCopy(history) < 0),

    /** @param {Edit} edit */
    async edit(edit) {
      apply(edit);
      changed();
      unconfirmed += 1;
      await stage.act(edit);
      unconfirmed -= 1;
      catchUp();
    },
  };
}

/** @param {Version} version */
const isCopy = (version) => version.copied;

/**
 * Where a face was wiped clean of its copy, which gives the copy back; or else -1.
 * @param {Version[]} history
 */
function wipeOfCopy(history) {
  const copy = history.findIndex(isCopy);
  return copy < 0 ? -1 : history.findIndex(({ lines }, at) => at > copy && !lines.length);
}
