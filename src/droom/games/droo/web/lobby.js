// Droo's part of the lobby.

import { h, render, t } from "../../../web/kit.js";
import { inTeams } from "./banners.js";
import { formatSection } from "./lobby-format.js";
import { gamesSection } from "./lobby-games.js";
import { teamsSection } from "./lobby-teams.js";
import { rollCall } from "./roll-call.js";
import { liveSheets } from "./sheets.js";

/** @import { LobbyPanel } from "../../../web/screen.d.ts" */
/** @import { Options, Preview } from "./droo-types.d.ts" */
/** @import { SetUp, SetUpStage } from "./panel.d.ts" */

/** @param {{ preview: Preview }} table */
export function soleGame({ preview: { games, table_games: tableGames, teams, rounds } }) {
  const offered = games.filter((listing) => listing.offered);
  if (offered.length !== 1 || tableGames.length) return null;
  const facts = [
    t("droo.title"),
    t("droo.lobby.teams", { count: teams.length }),
    t("droo.rounds", { count: rounds }),
  ];
  return { game: offered[0].offer.game, text: facts.join(" · ") };
}

/**
 * @param {SetUpStage} stage
 * @returns {LobbyPanel<Options, Preview>}
 */
export function lobbyPanel(stage) {
  let saving = Promise.resolve(true);
  const setUp = /** @type {SetUp} */ ({
    stage,
    sheets: liveSheets(),
    // Each change waits for the one before, or quick taps would overwrite each other.
    change(make) {
      saving = saving.then(() => stage.configure(make(setUp.scene.options)));
      return saving;
    },
  });
  return {
    replacesPlayers: true,
    update(scene) {
      setUp.scene = { ...scene, players: inTeams(scene.players, scene.preview.teams) };
      if (scene.viewer.screen) {
        const { preview, players } = setUp.scene;
        const problem = preview.problem !== "too_many_teams" && preview.problem;
        const note =
          problem && h("p.droo-note.problem", null, t(`refusal.${problem}`, preview.details));
        return render(
          stage.root,
          h("div.droo-lobby", null, rollCall(preview.teams, players), note),
        );
      }
      // The host has choices to make; a guest wants to know their team.
      const sections = scene.viewer.host
        ? [formatSection(setUp), gamesSection(setUp), teamsSection(setUp)]
        : [teamsSection(setUp), gamesSection(setUp)];
      render(stage.root, h("div.droo-lobby", null, sections));
      setUp.sheets.draw();
    },
  };
}
