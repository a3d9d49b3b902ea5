import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { english, shownTexts, sockets, stored } from "./browser-stand-ins.js";

const { setMessages } = await import("../../src/droom/web/kit/messages.js");
const { Session } = await import("../../src/droom/web/net/session.js");
const kept = await import("../../src/droom/web/net/memberships.js");

const ME = { code: "KQTM", token: "secret" };
const ANN = { id: 1, name: "Ann", seat: 0, host: true, bot: null, stand_in: null };
const ROOM = { game: "droll", paused: false, members: [ANN] };

const update = (fields) =>
  sockets
    .at(-1)
    .receive({ type: "update", ack: 0, member: 1, prompt: 5, ms_left: null, ...fields });
const moves = () => sockets.at(-1).sent.filter(({ type }) => type === "act");

function connect(fields) {
  const session = new Session(ME);
  sockets.at(-1).open();
  update({ room: ROOM, ...fields });
  return session;
}

setMessages("en", english);
beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  stored.clear();
  kept.keepMembership(ME);
});

test("patches change a copy of the room, and may lengthen a list", () => {
  const session = connect();
  const before = session.now;
  const room_patch = [
    { path: ["members", 0, "name"], value: "Anne" },
    { path: ["members", 1], value: { ...ANN, id: 2, name: "Bo", seat: 1, host: false } },
  ];
  update({ room_patch });
  assert.equal(session.now.players.map(({ name }) => name).join(), "Anne,Bo");
  assert.deepEqual(before.room, ROOM);
});

test("moves outlast a reload, and one that had arrived is not made twice", () => {
  const first = connect();
  first.act({ line: 1 });
  first.act({ line: 2 });
  first.send({ type: "end" });
  const second = connect({ ack: 1 });
  assert.deepEqual(second.unsent(), [{ line: 2 }]);
  update({ ack: 2 });
  assert.deepEqual(sockets.at(-1).sent.slice(1), [
    { type: "act", id: 2, prompt: 5, action: { line: 2 } },
  ]);
  assert.deepEqual([...stored.keys()], ["droom.rooms"]);
});

test("unsent moves go with the membership, and with a change of member", () => {
  connect().act({ line: 1 });
  kept.dropMembership(ME.token);
  assert.deepEqual(kept.unsentMoves(ME.token), []);
  const session = connect();
  session.act({ line: 1 });
  update({ member: 2 });
  assert.deepEqual(session.unsent(), []);
});

test("a line finished during a pause answers the prompt from before it", () => {
  const session = connect();
  update({ prompt: null, room: { ...ROOM, paused: true } });
  session.act({ line: 1 });
  assert.deepEqual(moves(), []);
  update({ room: ROOM });
  assert.equal(moves()[0].prompt, 5);
});

test("a refusal is said in the player's words", async () => {
  const accepted = connect().act({});
  sockets.at(-1).receive({ type: "refused", id: 1, code: "not_your_turn" });
  assert.equal(await accepted, false);
  assert.equal(shownTexts.at(-1), english["refusal.not_your_turn"]);
});

test("a sheet's entries replace those from their position on", () => {
  const session = connect();
  sockets.at(-1).receive({ type: "sheet", id: "a", start: 0, entries: [1, 2, 3] });
  sockets.at(-1).receive({ type: "sheet", id: "a", start: 2, entries: [4] });
  assert.deepEqual(session.sheet("a"), [1, 2, 4]);
});

test("a socket that goes silent is pinged, given up and replaced", () => {
  const session = connect();
  const silent = sockets.at(-1);
  mock.timers.tick(15_000);
  assert.equal(silent.sent.at(-1).type, "ping");
  mock.timers.tick(8000);
  assert.equal(session.health, "offline");
  mock.timers.tick(600);
  assert.notEqual(sockets.at(-1), silent);
});

test("a room full of phones that drop together do not come back together", (context) => {
  const PHONES = 100;
  let drawn = 0;
  context.mock.method(Math, "random", () => drawn++ / PHONES);
  for (let phone = 0; phone < PHONES; phone++) {
    connect();
    sockets.at(-1).onclose({ code: 1006 });
  }
  const arrivals = Array.from({ length: 12 }, () => {
    const before = sockets.length;
    mock.timers.tick(50);
    return sockets.length - before;
  });
  assert.equal(
    arrivals.reduce((sum, count) => sum + count),
    PHONES,
  );
  assert.ok(Math.max(...arrivals) <= 12, `${arrivals}`);
});

test("a removed player has a name that says so", () => {
  const session = connect({ room: { ...ROOM, members: [{ ...ANN, name: "", removed: true }] } });
  assert.equal(session.now.players[0].name, "Removed");
});

test("a month of games against bots does not push out the room with friends", () => {
  kept.noteVisit(ME.token, { people: 7 });
  for (let game = 0; game < 60; game++) {
    kept.keepMembership({ code: `${game}`, token: `${game}` });
    kept.noteVisit(`${game}`, { people: 1 });
  }
  assert.equal(kept.membershipOf(ME.code).token, ME.token);
  assert.ok(kept.memberships().length < 10);
});
