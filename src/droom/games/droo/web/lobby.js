// Droo's part of the lobby.

import { h } from "../../../web/kit.js";
import { gamesSection } from "./lobby-games.js";
import { teamsSection } from "./lobby-teams.js";

/** @import { LobbyPanel } from "../../../web/screen.d.ts" */
/** @import { Options, Preview } from "./droo-types.d.ts" */
/** @import { SetUpStage } from "./panel.d.ts" */

/**
 * @param {SetUpStage} stage
 * @returns {LobbyPanel<Options, Preview>}
 */
export function lobbyPanel(stage) {
  const sections = [teamsSection(stage), gamesSection(stage)];
  const nodes = sections.map(({ node }) => node);
  stage.root.append(h("div.droo-lobby", { "data-mode": stage.mode }, nodes));
  return {
    replacesPlayers: true,
    update(scene) {
      for (const section of sections) section.update(scene);
    },
  };
}
