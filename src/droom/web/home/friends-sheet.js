// Opening a room: the name first, and then what cannot wait for the lobby.

import { nameForm } from "../forms/name-form.js";
import { openingRows } from "../forms/option-rows.js";
import { switchRow } from "../forms/rows.js";
import { openDialog } from "../kit/dialog.js";
import { gameInfo, gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { language, t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { fetchAheadForFriends } from "../loading.js";
import { createRoom } from "../net/api.js";
import { withPeople } from "../page.js";
import { enterRoom } from "./enter.js";

/** A room for more than this may be a class or an event, whose host has other things to do. */
const ONE_TABLE = 8;

/** @param {string} game */
export function friendsSheet(game) {
  fetchAheadForFriends(game);
  let familySafe = false;
  let options = {};
  /** @type {(name: string, choice?: string) => Promise<unknown>} */
  const open = async (name, choice) => {
    const room = { name, game, options, family_safe: familySafe, watch: choice === "watch" };
    const session = await enterRoom(await createRoom({ ...room, language: language() }));
    if (!session || !familySafe) return;
    const [devices] = await Promise.all([
      withPeople(import("../people/devices.js")),
      session.opened,
    ]);
    devices.openOwnerLink(session);
  };
  const onlyHost = { value: "watch", label: [icon("eye"), t("home.only_host")] };
  const other = gameInfo(game).max_seats > ONE_TABLE ? onlyHost : null;
  const title = t("home.friends_title", { game: gameTitle(game) });
  // Asked here, because guests scan the code before the host has read down the lobby.
  const safety = { label: t("safe.label"), hint: t("safe.hint") };
  const body = () => {
    const rows = [
      ...openingRows(game, options, (changes) => change({ ...options, ...changes }, familySafe)),
      gameInfo(game).user_content !== "unknown" &&
        switchRow({ ...safety, value: familySafe, onChange: (on) => change(options, on) }),
    ];
    return nameForm({ action: t("home.open_room"), submit: open, other, rows });
  };
  const dialog = openDialog({ title, body: body() });

  /** @type {(chosen: object, isSafe: boolean) => void} */
  function change(chosen, isSafe) {
    [options, familySafe] = [chosen, isSafe];
    render(dialog.body, body());
  }
}
