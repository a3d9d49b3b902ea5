import assert from "node:assert/strict";
import { test } from "node:test";
import { FLOURISH, PIECES } from "../../src/droom/web/show/pieces.js";
import { BAR, barsOf, soundsAt } from "../../src/droom/web/show/score.js";

for (const [name, piece] of Object.entries({ ...PIECES, FLOURISH })) {
  test(`every line of ${name} fills its bar, and every bar has a chord`, () => {
    for (const { root, tune, figures, drums = {} } of barsOf(piece)) {
      assert.ok(root >= 0);
      assert.match(tune, /^[A-Ga-g.][-A-Ga-g.]{7}$/);
      for (const [, , figure] of figures) assert.match(figure, /^[1-9x.][-1-9x.]{7}$/);
      for (const line of Object.values(drums)) assert.match(line, /^[x.]{8}$/);
    }
  });

  test(`on its strong beats, the tune of ${name} is a note of the chord or its seventh`, () => {
    for (const { root, tune } of barsOf(piece)) {
      const steps = [tune[0], tune[4]].map((letter) => "CDEFGAB".indexOf(letter.toUpperCase()));
      const clashes = steps.filter((step) => step >= 0 && ((step - root + 7) % 7) % 2);
      assert.deepEqual(clashes, [], tune);
    }
  });
}

for (const [name, piece] of Object.entries(PIECES)) {
  test(`${name} lasts three minutes, and plays no section twice in the same way`, () => {
    assert.ok((barsOf(piece).length * 4) / piece.tempo >= 3);
    assert.equal(new Set(piece.form.map(String)).size, piece.form.length);
  });
}

test("a held note sounds once, at its pitch and for its whole length", () => {
  const bar = { root: 0, tune: "A--.a...", lead: "bell", figures: [] };
  const heard = Array.from({ length: BAR }, (_, quaver) => soundsAt(bar, quaver, 0).notes).flat();
  const notes = heard.map(({ hertz, quavers }) => [Math.round(hertz), quavers]);
  assert.deepEqual(notes, [
    [440, 3],
    [880, 1],
  ]);
});
