import { h } from "../kit/dom.js";
import { games, gameTitle } from "../kit/games.js";
import { icon, iconButton } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { hasMessage, t } from "../kit/messages.js";
import { recall, remember } from "../kit/storage.js";
import { fetchAhead } from "../loading.js";
import { livePage, logo, onDemand, preferencesButton } from "../page.js";
import { codeBox } from "./code-box.js";
import { gameTiles, seatRange } from "./game-tiles.js";
import { opponentsIn } from "./opponents.js";
import { forgetClosedRooms, recentRooms } from "./recent-rooms.js";

/** @typedef {typeof import("./actions.js")} Actions */

export function showHome() {
  let game = (games.find(({ id }) => id === recall("game")) ?? games[0]).id;
  const redraw = () => page.redraw();
  const loading = import("./actions.js");
  const act = (/** @type {(actions: Actions) => unknown} */ use) => onDemand(loading, use);
  const dealing = oneAtATime(() => act(({ deal }) => deal(game, redraw)), redraw);

  /** @param {string} chosen */
  function choose(chosen) {
    game = chosen;
    remember("game", game);
    act(({ play }) => play("card"));
    redraw();
    fetchAhead(game);
  }

  function ways() {
    const { bots, level } = opponentsIn(game);
    const alone = { onclick: () => dealing.run(game), "aria-disabled": !!dealing.pending };
    const opponents = [
      t("solo.count", { count: bots }),
      " ",
      h("small", null, t(`level.${level}`)),
    ];
    return h(
      "div.shell-ways",
      null,
      h("button.button.primary.large", alone, icon("play"), t("home.play")),
      h(
        "button.button.quiet.shell-opponents",
        {
          onclick: () => act(({ openSoloSheet }) => openSoloSheet(game, redraw)),
          title: t("solo.title"),
        },
        icon("sliders"),
        h("span", null, opponents),
      ),
      h(
        "button.button.shell-friends",
        { onclick: () => act(({ hostFriends }) => hostFriends(game)) },
        icon("people"),
        t("home.friends"),
      ),
    );
  }

  const page = livePage("shell-home", () => {
    const help = iconButton("help", t("bar.how_to"), () => act(({ showHowTo }) => showHowTo(game)));
    const chosen = h("section.paper.shell-chosen", null, about(game), help, ways());
    const side = h("div.shell-home-side", null, recentRooms(redraw), chosen, codeBox());
    return [head(), h("main", { tabindex: -1 }, gameTiles(game, choose), side)];
  });
  document.title = t("app.title");
  forgetClosedRooms(1, redraw);
  // A failure is dealt with at the first tap.
  loading.then(
    () => fetchAhead(game),
    () => {},
  );
}

function head() {
  return h(
    "header.shell-home-head",
    null,
    h("h1", null, logo()),
    h("p.display", null, t("home.tagline")),
    preferencesButton(),
  );
}

/** @param {string} game */
function about(game) {
  const title = h("h2", null, gameTitle(game), " ", h("span.chip", null, seatRange(game)));
  const tagline = hasMessage(`${game}.tagline`) && t(`${game}.tagline`);
  const words = h("div", { key: game }, title, h("p", null, tagline));
  return h("div.shell-about", { "aria-live": "polite" }, words);
}
