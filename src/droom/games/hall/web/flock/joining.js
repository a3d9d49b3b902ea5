// The host joins flocks that mean the same. The reveal waits while they choose.

import { h, icon, openDialog, render, t } from "../../../../web/kit.js";
import { sign } from "./pasture.js";

/** @import { Stage } from "../../../../web/screen.d.ts" */
/** @import { Action, Flock } from "../flock-types.d.ts" */
/** @import { FlockScene } from "./pasture.js" */

/** @param {Stage<Action>} stage */
export function joining({ hostAct }) {
  /** A member of each chosen flock. @type {Set<number>} */
  const chosen = new Set();
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let dialog;
  /** @type {FlockScene} */
  let scene;

  async function open() {
    const { round } = scene.view;
    chosen.clear();
    hostAct({ type: "hold", round });
    dialog = openDialog({ title: t("flock.join.title"), className: "flock", body: body() });
    await dialog.closed;
    // Closing it in any way but by its button joins nothing, and lets the game go on.
    if (dialog) finish([]);
  }

  /** @param {number[]} seats */
  function finish(seats) {
    hostAct({ type: "join", round: scene.view.round, seats });
    close();
  }

  function close() {
    dialog?.close();
    dialog = undefined;
  }

  /** @param {Flock} flock */
  function choice(flock) {
    const [seat] = flock.seats;
    const onclick = () => {
      if (!chosen.delete(seat)) chosen.add(seat);
      if (dialog) render(dialog.body, body());
    };
    const attributes = { key: seat, onclick, "aria-pressed": chosen.has(seat) };
    return h("button.button", attributes, sign(scene, flock), h("small", null, flock.seats.length));
  }

  function body() {
    const onclick = () => chosen.size > 1 && finish([...chosen]);
    const attributes = { onclick, "aria-disabled": chosen.size < 2 };
    return [
      h("p", null, t("flock.join.hint")),
      h("div.flock-choices", null, scene.view.flocks.map(choice).reverse()),
      h("button.button.primary.flock-join", attributes, icon("people"), t("flock.join")),
    ];
  }

  return {
    /** @param {FlockScene} now */
    button({ viewer, view: { flocks, question } }) {
      const mayJoin = viewer.host && !viewer.screen && !question.people && flocks.length > 1;
      return mayJoin && h("button.button", { onclick: open }, icon("people"), t("flock.join"));
    },
    /** @param {FlockScene} now */
    follow(now) {
      if (now.view.round !== scene?.view.round || now.view.phase === "over") close();
      scene = now;
      if (dialog) render(dialog.body, body());
    },
    close,
  };
}
