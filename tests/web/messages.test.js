import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "./browser-stand-ins.js";

const { formatList, ordinal, setMessages, t } = await import("../../src/droom/web/kit/messages.js");
const { seatName, tAbout } = await import("../../src/droom/web/kit/players.js");

setMessages("en", {
  ...english,
  wins: "{name} {wins|win}!",
  "wins.you": "You win!",
  cheer: "Go, {name}! And again, {name}?",
  french: "Bravo, {name}\u00a0!",
  cards: { one: "{count} card", other: "{count} cards" },
});

test("the count picks the plural and the ordinal", () => {
  assert.deepEqual([t("cards", { count: 1 }), t("cards", { count: 0 })], ["1 card", "0 cards"]);
  assert.deepEqual([1, 12, 23].map(ordinal), ["1st", "12th", "23rd"]);
});

test("a name is text, whatever it holds", () => {
  assert.equal(t("wins", { name: "{name} $&" }), "{name} $& wins!");
});

test("a pair gets the plural verb", () => {
  assert.equal(t("wins", { name: "Mum & Gran" }), "Mum & Gran win!");
  assert.equal(t("wins", { name: "M&M {a|b}" }), "M&M {a|b} wins!");
});

test("a right-to-left name cannot turn the sentence round", () => {
  assert.equal(formatList(["Ann", "مي"]), "Ann and \u2068مي\u2069");
});

test("a name that ends a sentence itself gets no second mark, but a question stays one", () => {
  assert.equal(t("cheer", { name: "Wombats!" }), "Go, Wombats! And again, Wombats!?");
  assert.equal(t("french", { name: "Wombats!" }), "Bravo, Wombats!");
  assert.equal(t("french", { name: "Ann" }), "Bravo, Ann\u00a0!");
});

test("a player is spoken to, and the others are spoken of", () => {
  const scene = { seat: 1, players: [{ name: "Ann" }, { name: "Bo" }] };
  assert.deepEqual([seatName(scene, 0), seatName(scene, 1)], ["Ann", "You"]);
  assert.deepEqual([tAbout(scene, 0, "wins"), tAbout(scene, 1, "wins")], ["Ann wins!", "You win!"]);
  assert.equal(tAbout(scene, 1, "french"), "Bravo, Bo\u00a0!");
});
