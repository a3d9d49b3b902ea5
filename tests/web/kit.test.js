import assert from "node:assert/strict";
import { test } from "node:test";
import { freeSpot } from "../../src/droom/web/kit/free-spot.js";
import { oneAtATime } from "../../src/droom/web/kit/in-flight.js";
import { Looks } from "../../src/droom/web/kit/looks.js";

test("a second move is dropped while the first is in flight, and taken after it", async () => {
  const seen = [];
  const guard = oneAtATime(
    async (move) => move,
    () => seen.push(guard.pending),
  );
  assert.deepEqual(await Promise.all([guard.run("draw"), guard.run("keep")]), ["draw", false]);
  assert.equal(await guard.run(0), 0);
  assert.deepEqual(seen, ["draw", null, 0, null]);
});

test("a task that fails does not block the next", async () => {
  const guard = oneAtATime(() => Promise.reject(new Error("no")));
  await assert.rejects(guard.run("draw"));
  assert.equal(guard.pending, null);
});

test("no two wearers share a look, nor a kind while one is unworn", () => {
  for (const step of [1, 8, 11, 88]) {
    const looks = new Looks({ kinds: 11, count: 176 });
    const given = Array.from({ length: 176 }, (_, index) => looks.give(1 + index * step));
    assert.equal(new Set(given).size, 176);
    assert.equal(new Set(given.slice(0, 11).map((look) => look % 11)).size, 11);
    assert.equal(looks.of(1 + step), given[1]);
  }
});

test("a notice goes to the first gap that holds it, or else over what matters least", () => {
  const screen = { left: 0, top: 0, right: 360, bottom: 640 };
  const band = (top, bottom, worth) => ({ box: { left: 0, right: 360, top, bottom }, worth });
  const size = { width: 300, height: 40 };
  const gap = freeSpot(size, screen, [band(0, 100, 30), band(130, 300, 30), band(360, 640, 30)]);
  assert.ok(gap.top >= 300 && gap.top <= 320 && gap.left === 30);
  const full = freeSpot(size, screen, [band(0, 400, 30), band(400, 460, 1), band(460, 640, 30)]);
  assert.ok(full.top >= 400 && full.top <= 420);
});
