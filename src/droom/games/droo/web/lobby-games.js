// The games on offer, and whether there are enough of them.

import { h, icon, play, syncList, t } from "../../../web/kit.js";
import { coverOf, seatsOf, titleOf } from "./offers.js";
import { redraw } from "./redraw.js";
import { tableGameDialogs } from "./table-games.js";

/** @import { Listing, Preview } from "./droo-types.d.ts" */
/** @import { Panel, SetUpScene, SetUpStage } from "./panel.d.ts" */

/**
 * @param {SetUpStage} stage
 * @returns {Panel<SetUpScene>}
 */
export function gamesSection(stage) {
  const note = h("div.droo-note");
  const list = h("ul.droo-shelf");
  const adder = h("div.droo-buttons");
  const dialogs = tableGameDialogs(stage);
  /** @type {SetUpScene} */
  let scene;

  /** @param {string} id */
  function choose(id) {
    const { games, table_games: tableGames } = scene.preview;
    const tableGame = tableGames.findIndex(({ offer }) => offer.game === id);
    if (tableGame >= 0) return dialogs.edit(tableGame);
    const offered = games.filter(({ offer, offered }) => offered !== (offer.game === id));
    play("tap");
    stage.configure({ games: offered.map(({ offer }) => offer.game) });
  }

  /** @param {Listing} listing */
  function tile({ offer }) {
    const onclick = () => choose(offer.game);
    return h("li", null, scene.isHost ? h("button.droo-tile", { onclick }) : h("div.droo-tile"));
  }

  /**
   * @param {HTMLElement} row
   * @param {Listing} listing
   */
  function fillTile(row, listing) {
    const { offer, offered, fits } = listing;
    const node = /** @type {HTMLElement} */ (row.firstElementChild);
    const toggles = offer.variant !== null;
    node.classList.toggle("off", !offered || !fits);
    if (scene.isHost && toggles) node.setAttribute("aria-pressed", String(offered));
    redraw(node, listing, () => [
      coverOf(offer),
      h("bdi.display", null, titleOf(offer)),
      !fits && h("span.droo-unfit", null, icon("warning"), " ", seatsOf(offer)),
      scene.isHost &&
        h("span.droo-mark", null, icon(toggles ? (offered ? "check" : "plus") : "pencil")),
    ]);
  }

  /** @param {SetUpScene} next */
  function update(next) {
    scene = next;
    const { preview, isHost } = scene;
    const { usable, rounds, games, table_games: tableGames } = preview;
    const lacking = usable < rounds || preview.problem === "no_tiebreaker";
    note.classList.toggle("problem", lacking);
    redraw(note, [usable, rounds, lacking, isHost], () => {
      const shorten = () => stage.configure({ rounds: usable });
      const fewer = t("droo.lobby.fewer_rounds", { count: usable });
      return [
        h("p", null, gamesNote(preview)),
        isHost && lacking && addButton(),
        isHost && usable < rounds && usable > 0 && h("button.button", { onclick: shorten }, fewer),
      ];
    });
    redraw(adder, isHost && !lacking, () => [isHost && !lacking && addButton()]);
    syncList(
      list,
      [...games, ...tableGames].filter(({ offered }) => offered || isHost),
      { key: ({ offer }) => `${offer.game} ${isHost}`, create: tile, update: fillTile },
    );
    dialogs.update(scene);
  }

  function addButton() {
    return h(
      "button.button",
      { onclick: dialogs.add },
      icon("plus"),
      t("droo.lobby.add_table_game"),
    );
  }

  const title = h("div.droo-bar", null, h("h2", null, t("droo.lobby.games")));
  return { node: h("section", null, title, note, list, adder), update };
}

/** @param {Preview} preview */
function gamesNote({ usable, rounds, problem }) {
  if (usable < rounds) return t("refusal.too_few_games", { count: rounds - usable });
  if (problem === "no_tiebreaker") return t("refusal.no_tiebreaker");
  return `${t("droo.rounds", { count: rounds })} · ${t("droo.lobby.usable", { count: usable })}`;
}
