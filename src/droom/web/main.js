// The page's start: load the words and the list of games, then show what the address names.

import { followBack, setAddress } from "./kit/back.js";
import { loadGameList } from "./kit/games.js";
import { loadFirstMessages, t } from "./kit/messages.js";
import { raiseNotices } from "./kit/notices.js";
import { guardTaps } from "./kit/taps.js";
import { heal, loadRoom, withRoomFiles } from "./loading.js";
import { membershipOf } from "./net/memberships.js";
import { withPeople } from "./page.js";

async function start() {
  await Promise.all([loadFirstMessages(), loadGameList()]);
  raiseNotices();
  guardTaps();
  // The server has judged the address, however it was typed, and has sent that screen's modules.
  const { screen = "" } = document.documentElement.dataset;
  if (screen === "home") return (await import("./home/home.js")).showHome();
  if (screen === "lost") {
    return (await import("./home/lost.js")).showLost(t("lost.title"), t("lost.text"));
  }
  if (screen === "operator")
    return (await withRoomFiles(import("./operator/page.js"))).showServer();
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const words = path.toUpperCase().replace(/%\w\w/g, " ");
  const [code = ""] = words.match(/[A-Z]+/) ?? [];
  const secret = new URLSearchParams(location.hash.slice(1));
  const address = screen === "room" ? code : `${code}/${screen}`;
  setAddress(address + location.search + location.hash, { replace: true });
  if (screen === "tv")
    return (await withRoomFiles(withPeople(import("./tv/tv.js")))).showSharedScreen(code);
  if (screen === "results") {
    return (await withRoomFiles(import("./night/page.js"))).showResults(code);
  }
  if (secret.has("move") || secret.has("owner")) {
    return (await import("./home/secret-link.js")).followSecretLink(code, secret);
  }
  const token = membershipOf(code)?.token;
  if (token) return (await loadRoom()).showRoom({ code, token });
  return (await import("./home/join.js")).showJoin(code);
}

followBack();
// Without a listener for touches, iOS does not show a button as pressed.
document.addEventListener("touchstart", () => {}, { passive: true });

// preflight.js has already told a browser that is too old.
if (!document.documentElement.matches(".shell-outdated")) {
  start().catch((error) => {
    heal();
    console.error(error);
  });
}
