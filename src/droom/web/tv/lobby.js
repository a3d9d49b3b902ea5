import { describeChanges, optionsOf } from "../forms/option-schema.js";
import { h } from "../kit/dom.js";
import { gameCover } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { billing, loadedGame } from "../lobby/game-panel.js";
import { lobbyStatus } from "../lobby/next-game.js";
import { seating } from "../lobby/seating.js";
import { follow } from "../room/live.js";
import { teach } from "../show/lesson-cards.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { Builder } from "../room/views.js" */

const SMALLEST_FIT = 0.4;
const FIT_STEP = 0.96;
/** More people than this need the room that the lesson takes. */
const MOST_BESIDE_LESSON = 16;

/**
 * The lobby as read from a sofa: what will be played and who is here.
 * @type {Builder}
 */
export function sharedLobby(session, signal) {
  const node = h("div.shell-tv-lobby");
  const sizes = new ResizeObserver(([{ target }]) =>
    shrinkToFit(/** @type {HTMLElement} */ (target)),
  );
  signal.addEventListener("abort", () => sizes.disconnect());
  /** @param {Snapshot} now */
  function draw(now) {
    const { game, options, members } = now.room;
    const hasRoom = members.length <= MOST_BESIDE_LESSON && !loadedGame(game)?.lobbyPanel;
    render(
      node,
      h("div.shell-tv-game", null, describeGame(now)),
      seating(session, now),
      hasRoom && keep(JSON.stringify([game, options]), () => lessonReel(game, options)),
      h("p.shell-start-status", null, lobbyStatus(now)),
    );
    // It hears of the size after the next layout, and again when the door changes its width.
    sizes.disconnect();
    sizes.observe(node.children[1]);
  }
  follow(session, draw, signal);
  return node;
}

/** @type {(game: string, options: object) => HTMLElement} */
function lessonReel(game, options) {
  const node = h("div.lesson");
  teach(node, game, options, { isSilent: true }).catch(console.warn);
  return node;
}

/**
 * More people, or longer names, are drawn smaller. Only then does paging.js take over.
 * @param {HTMLElement} people
 */
function shrinkToFit(people) {
  for (const row of people.querySelectorAll(":scope > .shell-crowd > [hidden]"))
    row.removeAttribute("hidden");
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
