import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode, readSecret } from "../../src/droom/web/home/room-code.js";
import "./browser-stand-ins.js";

const { withResets } = await import("../../src/droom/web/forms/option-schema.js");

for (const typed of [
  "kqtm",
  " K Q T M ",
  "kq-tm.",
  "ＫＱＴＭ",
  "Room KQTM",
  "Come and play Drumbl! Room KQTM",
  "Viens jouer à Droll ! Salon KQTM",
  "Come and play Droo! Room KQTM\nhttps://bcdf.example/KQTM",
  "http://192.168.1.20:8000/kqtm/TV",
  "(https://xkcd.example/bcdf/KQTM/results/).",
  "https://party.example/KQTM#move=bcdf",
  "https://party.example/KQTM. See you there!",
]) {
  test(`the code is found in ${JSON.stringify(typed)}`, () =>
    assert.equal(readCode(typed), "KQTM"));
}

for (const typed of [
  "",
  "KQT",
  "KQTMX",
  "Come and play",
  "KQTM or BCDF",
  "http://party.example/",
]) {
  test(`no code is guessed from "${typed}"`, () => assert.equal(readCode(typed), null));
}

test("a pasted link keeps its ticket", () => {
  assert.equal(readSecret("See https://party.example/KQTM#move=a-B_3."), "#move=a-B_3");
});

test("an option goes back to its default when it is hidden or comes out of hiding", () => {
  const limit = { name: "limit", standard: 15, applies: ({ mode }) => mode === "knockout" };
  const change = (mode, changes) => withResets([limit], { mode, limit: 10 }, changes);
  assert.deepEqual(change("knockout", { mode: "race" }), { mode: "race", limit: 15 });
  assert.deepEqual(change("race", { mode: "knockout" }), { mode: "knockout", limit: 15 });
  assert.deepEqual(change("knockout", { hand: 5 }), { hand: 5 });
});
