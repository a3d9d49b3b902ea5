import { describeChanges, optionsOf } from "../forms/option-schema.js";
import { h } from "../kit/dom.js";
import { gameCover } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { billing } from "../lobby/game-panel.js";
import { lobbyStatus } from "../lobby/next-game.js";
import { seating } from "../lobby/seating.js";
import { follow } from "../room/live.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { Builder } from "../room/views.js" */

const SMALLEST_FIT = 0.4;
const FIT_STEP = 0.92;

/**
 * The lobby as read from a sofa: what will be played and who is here.
 * @type {Builder}
 */
export function sharedLobby(session, signal) {
  const node = h("div.shell-tv-lobby");
  /** @param {Snapshot} now */
  function draw(now) {
    render(
      node,
      h("div.shell-tv-game", null, describeGame(now)),
      seating(session, now),
      h("p.shell-start-status", null, lobbyStatus(now)),
    );
    // By then the door, too, has its width.
    requestAnimationFrame(() => shrinkToFit(/** @type {HTMLElement} */ (node.children[1])));
  }
  follow(session, draw, signal);
  return node;
}

/**
 * Nobody scrolls a television, so more people, or longer names, are drawn smaller.
 * @param {HTMLElement} people
 */
function shrinkToFit(people) {
  for (let fit = 1; fit > SMALLEST_FIT; fit *= FIT_STEP) {
    people.style.setProperty("--fit", String(fit));
    if (people.scrollHeight <= people.clientHeight) break;
  }
}

/** @param {Snapshot} now */
function describeGame({ room }) {
  const { game, options, clocks, uploads, minutes, family_safe } = room;
  const billed = billing(room);
  const facts = [
    ...describeChanges(optionsOf(game), options),
    clocks !== "normal" &&
      t("options.pair", { label: t("clocks.label"), value: t(`clocks.${clocks}`) }),
    family_safe && t("safe.label"),
    uploads[game] && t(`${game}.upload.count`, { count: uploads[game] }),
  ];
  const chips = facts.filter(Boolean).map((fact) => h("span.chip.primary", null, fact));
  const length = h("span.chip", null, icon("clock"), t("lobby.minutes", { count: minutes }));
  const words = [h("h2", null, billed.title), h("p", null, billed.text)];
  return [gameCover(billed.game), h("div", null, words, h("div.shell-chips", null, length, chips))];
}
