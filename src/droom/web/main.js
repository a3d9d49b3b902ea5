// The page's start: load the words and the list of games, then show what the address names.

import { showHome } from "./home/home.js";
import { followBack } from "./kit/back.js";
import { loadGameList } from "./kit/games.js";
import { loadMessages } from "./kit/messages.js";
import { raiseNotices } from "./kit/notices.js";
import { guardTaps } from "./kit/taps.js";
import { tokenFor } from "./net/memberships.js";
import { showRoom } from "./room/room.js";

async function start() {
  await Promise.all([loadMessages(), loadGameList()]);
  raiseNotices();
  guardTaps();
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const [code, screen] = path.toUpperCase().split("/");
  const ticket = new URLSearchParams(location.hash.slice(1)).get("move");
  const token = tokenFor(code);
  if (!code) showHome();
  else if (screen === "TV") await (await import("./tv/tv.js")).showSharedScreen(code);
  else if (screen === "RESULTS") await (await import("./night/page.js")).showResults(code);
  else if (token && !ticket) showRoom({ code, token });
  else await (await import("./home/join.js")).showJoin(code, ticket);
}

followBack();
// Without a listener for touches, iOS does not show a button as pressed.
document.addEventListener("touchstart", () => {}, { passive: true });

// preflight.js has already told a browser that is too old.
if (!document.documentElement.matches(".shell-outdated")) {
  start().catch((error) => {
    document.getElementById("load-failed")?.removeAttribute("hidden");
    throw error;
  });
}
