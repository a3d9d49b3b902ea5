import { askName, whileBusy } from "../forms/name-form.js";
import { openingOptions, wording } from "../forms/option-schema.js";
import { openPreferences } from "../forms/preferences.js";
import { setAddress } from "../kit/back.js";
import { fill, h } from "../kit/dom.js";
import { games, gameTitle, loadGame } from "../kit/games.js";
import { showHowTo } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { animate } from "../kit/motion.js";
import { toast } from "../kit/notices.js";
import { play } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { createRoom, fetchSummary } from "../net/api.js";
import { dropMembership, memberships } from "../net/memberships.js";
import { asRefusal } from "../net/refusal.js";
import { logo, showPage } from "../page.js";
import { showRoom } from "../room/room.js";
import { codeBox } from "./code-box.js";
import { gameTiles, seatRange } from "./game-tiles.js";
import { openSoloSetup, soloPlan } from "./solo.js";

export function showHome() {
  let game = (games.find(({ id }) => id === recall("game")) ?? games[0]).id;
  const about = h("div.shell-about", { "aria-live": "polite" });
  const opponents = h("span");

  function describe() {
    const { bots, level } = soloPlan(game);
    const title = h("h2", null, gameTitle(game), " ", h("span.chip", null, seatRange(game)));
    fill(about, title, h("p", null, wording(`${game}.tagline`)));
    fill(
      opponents,
      h("span", null, t("solo.count", { count: bots })),
      " ",
      h("small", null, t(`level.${level}`)),
    );
  }

  /** @param {string} chosen */
  function choose(chosen) {
    game = chosen;
    remember("game", game);
    describe();
    play("card");
    animate(about, { translate: ["0.75rem", "0rem"] });
  }

  const alone = h(
    "button.button.primary.large",
    { onclick: () => playAlone(game, alone) },
    icon("play"),
    t("home.play"),
  );
  const setUp = () => openSoloSetup(game, describe, (button) => playAlone(game, button));
  const chosenPanel = h(
    "section.paper.shell-chosen",
    null,
    about,
    iconButton("help", t("bar.how_to"), () => showHowTo(game)),
    h(
      "div.shell-ways",
      null,
      alone,
      h(
        "button.button.quiet.shell-opponents",
        { onclick: setUp, title: t("solo.title") },
        icon("sliders"),
        opponents,
      ),
      h(
        "button.button.shell-friends",
        { onclick: () => hostFriends(game) },
        icon("people"),
        t("home.friends"),
      ),
    ),
  );
  const head = h(
    "header.shell-home-head",
    null,
    h("h1", null, logo()),
    h("p.display", null, t("home.tagline")),
    iconButton("globe", t("settings.title"), openPreferences),
  );
  describe();
  document.title = t("app.title");
  const side = h("div.shell-home-side", null, chosenPanel, codeBox());
  showPage("shell-home", head, h("main", { tabindex: -1 }, gameTiles(game, choose), side));
  offerRecentRoom(side);
}

/**
 * @param {string} game
 * @param {HTMLElement} button
 */
function playAlone(game, button) {
  const { bots, level, options } = soloPlan(game);
  // Fetched while the room is made. The play screen reports a failure.
  loadGame(game).catch(() => {});
  return whileBusy(button, async () => {
    const name = recall("name") ?? t("name.default");
    const admission = await createRoom({ name, game, options });
    setAddress(admission.code);
    showRoom(admission, [...Array(bots).fill({ type: "add_bot", level }), { type: "start" }]);
  }).catch((error) => toast(asRefusal(error).message));
}

/** @param {string} game */
function hostFriends(game) {
  askName(t("home.friends_title", { game: gameTitle(game) }), t("home.open_room"), async (name) => {
    const admission = await createRoom({ name, game, options: openingOptions(game) });
    setAddress(admission.code);
    showRoom(admission);
  });
}

/**
 * The link is there from the start, so that nothing shifts under a finger when the answer comes.
 * @param {HTMLElement} parent
 */
async function offerRecentRoom(parent) {
  const [recent] = memberships();
  if (!recent) return;
  const { code, token } = recent;
  const link = h(
    "a.button.quiet.shell-recent",
    { href: code },
    icon("undo"),
    t("home.recent", { code }),
  );
  parent.prepend(link);
  const refusal = await fetchSummary(code).then(() => null, asRefusal);
  if (refusal?.code !== "room_not_found") return;
  dropMembership(token);
  link.remove();
}
