// Droo's part of the lobby.

import { h, render } from "../../../web/kit.js";
import { gamesSection } from "./lobby-games.js";
import { teamsSection } from "./lobby-teams.js";
import { liveSheets } from "./sheets.js";

/** @import { LobbyPanel } from "../../../web/screen.d.ts" */
/** @import { Options, Preview } from "./droo-types.d.ts" */
/** @import { SetUp, SetUpStage } from "./panel.d.ts" */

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
      setUp.scene = scene;
      const sections = [teamsSection(setUp), gamesSection(setUp)];
      render(stage.root, h("div.droo-lobby", { "data-mode": stage.mode }, sections));
      setUp.sheets.draw();
    },
  };
}
