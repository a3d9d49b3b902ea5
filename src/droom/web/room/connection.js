// Saying, quietly, that the connection is lost or a move is being tried again.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { announce } from "../kit/notices.js";
import { redraw } from "./live.js";

/** @import { Session } from "../net/session.js" */

// Most drops heal sooner than this, and are not worth a word.
const GRACE_MS = 700;
/** A tunnel that has ended never comes back at its address, and nothing can tell this page so. */
const TUNNEL_PATIENCE_MS = 20_000;

/** @param {Session} session */
export function followConnection(session) {
  let latest = "";
  let shown = "";
  let timer = 0;

  function show() {
    if (latest || shown) announce(latest || t("connection.back"));
    shown = latest;
    redraw();
    if (shown === t("connection.lost") && session.now?.room.address)
      timer = setTimeout(suspectTunnel, TUNNEL_PATIENCE_MS);
  }

  function suspectTunnel() {
    shown = t("connection.moved");
    announce(shown);
    redraw();
  }

  session.on("health", () => {
    const text = trouble(session);
    if (text === latest) return;
    latest = text;
    clearTimeout(timer);
    if (text) timer = setTimeout(show, GRACE_MS);
    else show();
  });
  session.on("end", () => clearTimeout(timer));

  const isLasting = () => [t("connection.blocked"), t("connection.moved")].includes(shown);
  return {
    /** Trouble that should pass by itself. */
    brief: () => !!shown && !isLasting() && h("p.shell-banner", null, h("i.shell-spinner"), shown),
    /** Trouble that someone must mend. */
    lasting: () => isLasting() && h("p.shell-banner", null, icon("warning"), shown),
  };
}

/** @param {Session} session */
function trouble({ health, heldBy }) {
  if (health === "blocked") return t("connection.blocked");
  if (health === "offline") return t("connection.lost");
  if (heldBy === "store_unavailable") return t("connection.saving");
  return heldBy ? t("connection.busy") : "";
}
