// The page's start: load the words and the list of games, then show what the address names.

import { showHome } from "./home/home.js";
import { showLost } from "./home/lost.js";
import { followBack, setAddress } from "./kit/back.js";
import { loadGameList } from "./kit/games.js";
import { loadMessages, t } from "./kit/messages.js";
import { raiseNotices } from "./kit/notices.js";
import { guardTaps } from "./kit/taps.js";
import { tokenFor } from "./net/memberships.js";
import { showRoom } from "./room/room.js";

async function start() {
  await Promise.all([loadMessages(), loadGameList()]);
  raiseNotices();
  guardTaps();
  // The server has judged the address, however it was typed.
  const { screen } = document.documentElement.dataset;
  if (screen === "home") return showHome();
  if (screen === "lost") return showLost(t("lost.title"), t("lost.text"));
  const path = decodeURIComponent(
    location.pathname.slice(new URL(document.baseURI).pathname.length),
  );
  const code = path.match(/[a-z]{4}/i)?.[0].toUpperCase() ?? "";
  const secret = new URLSearchParams(location.hash.slice(1));
  const token = tokenFor(code);
  const address = screen === "room" ? code : `${code}/${screen}`;
  setAddress(address + location.search + location.hash, { replace: true });
  if (screen === "tv") return (await import("./tv/tv.js")).showSharedScreen(code);
  if (screen === "results") return (await import("./night/page.js")).showResults(code);
  if (secret.has("move") || secret.has("owner")) {
    return (await import("./home/secret-link.js")).followSecretLink(code, secret);
  }
  if (token) return showRoom({ code, token });
  return (await import("./home/join.js")).showJoin(code);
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
