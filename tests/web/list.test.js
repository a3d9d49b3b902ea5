import "./browser-stand-ins.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { List } from "../../src/droom/web/lists/list.js";

test("a correction that did not arrive goes with the next save, and then no more", async () => {
  const [stored, failures] = [[], []];
  const onSaved = (error) => error && failures.push(error.code);
  const list = new List({ code: "KQTM", token: "t" }, { game: "droll", language: "en" }, onSaved);
  list.rows = [{ text: "Pirats", also: [] }];
  list.correct(list.rows, { text: "Pirates" });
  await list.save();
  assert.deepEqual(failures, ["offline"]);

  globalThis.fetch = async (_url, { body }) => {
    stored.push(await body.text());
    return Response.json({});
  };
  await list.save();
  await list.save();
  assert.deepEqual(stored, ['["Pirates"]']);
});
