import { nameForm } from "../forms/name-form.js";
import { openingOptions, wording } from "../forms/option-schema.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameInfo, games, gameTitle } from "../kit/games.js";
import { showHowTo } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { play } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { fetchAhead } from "../loading.js";
import { createRoom } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { livePage, logo, onDemand, preferencesButton } from "../page.js";
import { codeBox } from "./code-box.js";
import { enterRoom } from "./enter.js";
import { gameTiles, seatRange } from "./game-tiles.js";
import { forgetClosedRooms, recentRooms } from "./recent-rooms.js";
import { playAlone, soloPlan } from "./solo.js";

/** A room for more than this may be a class or an event, whose host has other things to do. */
const ONE_TABLE = 8;

/** @type {typeof import("./solo-sheet.js").openSoloSheet} */
const openSoloSheet = async (...details) => {
  await onDemand(import("./solo-sheet.js"), (sheet) => sheet.openSoloSheet(...details));
};

export function showHome() {
  let game = (games.find(({ id }) => id === recall("game")) ?? games[0]).id;
  const redraw = () => page.redraw();
  const dealing = oneAtATime(deal, redraw);

  /** @param {string} chosen */
  async function deal(chosen) {
    const plan = soloPlan(chosen);
    await playAlone(chosen, plan).catch((error) => {
      const { isBadRequest, message: problem } = asRefusal(error);
      return isBadRequest ? openSoloSheet(chosen, redraw, { plan, problem }) : toast(problem);
    });
  }

  /** @param {string} chosen */
  function choose(chosen) {
    game = chosen;
    remember("game", game);
    play("card");
    redraw();
    fetchAhead(game);
  }

  function ways() {
    const { bots, level } = soloPlan(game);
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
        { onclick: () => openSoloSheet(game, redraw), title: t("solo.title") },
        icon("sliders"),
        h("span", null, opponents),
      ),
      h(
        "button.button.shell-friends",
        { onclick: () => hostFriends(game) },
        icon("people"),
        t("home.friends"),
      ),
    );
  }

  const page = livePage("shell-home", () => {
    const help = iconButton("help", t("bar.how_to"), () => showHowTo(game));
    const chosen = h("section.paper.shell-chosen", null, about(game), help, ways());
    const side = h("div.shell-home-side", null, recentRooms(redraw), chosen, codeBox());
    return [head(), h("main", { tabindex: -1 }, gameTiles(game, choose), side)];
  });
  document.title = t("app.title");
  forgetClosedRooms(1, redraw);
  fetchAhead(game);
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
  const words = h("div", { key: game }, title, h("p", null, wording(`${game}.tagline`)));
  return h("div.shell-about", { "aria-live": "polite" }, words);
}

/** @param {string} game */
function hostFriends(game) {
  /** @type {(name: string, choice?: string) => Promise<unknown>} */
  const open = async (name, choice) => {
    const room = { name, game, options: openingOptions(game), watch: choice === "watch" };
    await enterRoom(await createRoom(room));
  };
  const onlyHost = { value: "watch", label: [icon("eye"), t("home.only_host")] };
  const other = gameInfo(game).most_seats > ONE_TABLE ? onlyHost : null;
  const title = t("home.friends_title", { game: gameTitle(game) });
  openDialog({ title, body: nameForm({ action: t("home.open_room"), submit: open, other }) });
}
