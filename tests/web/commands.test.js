import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { CommandQueue, LONGEST_LINE } from "../../src/droom/web/net/commands.js";

const move = (name) => ({ type: "act", prompt: 1, action: name });
let sent;
let queue;
const sentSoFar = () => sent.map(({ id, action, type }) => `${id} ${action ?? type}`);

mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(() => {
  mock.timers.runAll();
  sent = [];
  queue = new CommandQueue(
    (command) => sent.push(command),
    () => {},
  );
  queue.acknowledge(7, false);
});

test("commands go one at a time, numbered on from the server's last", async () => {
  const first = queue.push(move("a"));
  queue.push(move("b"));
  assert.deepEqual(sentSoFar(), ["8 a"]);
  queue.acknowledge(8, false);
  assert.equal(await first, null);
  assert.deepEqual(sentSoFar(), ["8 a", "9 b"]);
});

test("after a lost socket a command goes again under its id, unless it had arrived", () => {
  queue.push(move("a"));
  queue.suspend();
  queue.acknowledge(7, false);
  queue.suspend();
  queue.acknowledge(8, false);
  assert.deepEqual(sentSoFar(), ["8 a", "8 a"]);
  assert.deepEqual(queue.unsent, []);
});

test("a refusal ends its own command and lets the next go", async () => {
  const first = queue.push(move("a"));
  queue.push(move("b"));
  queue.refuse({ id: 3, code: "of_another" });
  queue.refuse({ id: 8, code: "stale_prompt" });
  assert.equal((await first).code, "stale_prompt");
  assert.deepEqual(sentSoFar(), ["8 a", "9 b"]);
});

test("a passing refusal holds a move for another try, but not a reaction", () => {
  queue.push({ type: "react" });
  queue.push(move("a"));
  queue.refuse({ id: 8, code: "rate_limited" });
  queue.refuse({ id: 9, code: "store_unavailable" });
  assert.equal(queue.heldBy.code, "store_unavailable");
  mock.timers.tick(1000);
  assert.deepEqual(sentSoFar(), ["8 react", "9 a", "9 a"]);
});

test("moves that meet a pause wait in order, and the command to resume passes them", () => {
  queue.push(move("a"));
  queue.push(move("b"));
  queue.acknowledge(7, true);
  queue.refuse({ id: 8, code: "paused" });
  mock.timers.tick(5000);
  queue.push({ type: "pause" });
  for (const ack of [9, 10]) queue.acknowledge(ack, false);
  assert.deepEqual(sentSoFar(), ["8 a", "9 pause", "10 a", "11 b"]);
});

test("a line that is full refuses at once", async () => {
  for (let count = 0; count < LONGEST_LINE; count++) queue.push(move("a"));
  assert.equal((await queue.push(move("b"))).code, "offline");
});
