import { clockRing, h } from "../../../web/kit.js";
import { redraw } from "./redraw.js";

/** A panel's title, a line under it, and the time left. */
export function heading() {
  const title = h("h2", { tabindex: -1 });
  const line = h("p");
  const clock = clockRing();
  return {
    node: h("div.droo-heading", null, h("div", null, title, line), clock.node),
    clock,
    /** @type {(words: string, detail?: string) => void} */
    say(words, detail = "") {
      redraw(title, words, () => [words]);
      redraw(line, detail, () => [detail || null]);
    },
  };
}
