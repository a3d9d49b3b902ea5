// Table talk: sending a reaction, and seeing everyone's float up.

import { h, personName } from "../kit/dom.js";
import { rovingFocus } from "../kit/focus.js";
import { iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { announce } from "../kit/notices.js";
import { play } from "../kit/sound.js";
import { CHATTY_ROOM } from "./announcements.js";
import { REACTIONS, reactionArt } from "./reaction-art.js";

/** @import { Session } from "../net/session.js" */

const SHOWN_MS = 2600;
const MOST_SHOWN = 12;
const LANES = 4;

/**
 * The button that opens the row of reactions.
 * @param {Session} session
 */
export function reactionTray(session) {
  const buttons = REACTIONS.map((reaction) => {
    const onclick = () => {
      setOpen(false);
      if (session.health === "online") session.send({ type: "react", reaction });
    };
    const label = t(`reaction.${reaction}`);
    return h("button", { "aria-label": label, title: label, onclick }, reactionArt(reaction));
  });
  const tray = h(
    "div.paper.shell-tray",
    { role: "toolbar", "aria-label": t("bar.react") },
    buttons,
  );
  const opener = iconButton("smile", t("bar.react"), () => setOpen(!!tray.hidden));
  const node = h("div", null, opener, tray);

  /** @param {boolean} open */
  function setOpen(open) {
    if (!open && tray.contains(document.activeElement)) opener.focus();
    tray.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
    if (open) buttons[0].focus();
  }

  node.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => {
      const path = event.composedPath();
      if (!tray.hidden && !path.includes(node)) setOpen(false);
    });
  }
  rovingFocus(tray);
  setOpen(false);
  return node;
}

/** @param {Session} session */
export function reactionStream(session) {
  const stream = h("div.shell-reactions", { "aria-hidden": true });
  let count = 0;
  session.on("reaction", ({ member, reaction }) => {
    const { members } = session.now.room;
    const name = members.find(({ id }) => id === member)?.name;
    if (name === undefined || !REACTIONS.includes(reaction)) return;
    const style = { "--lane": count++ % LANES };
    const bubble = h("div.shell-reaction", { style }, reactionArt(reaction), personName(name));
    stream.append(bubble);
    if (stream.children.length > MOST_SHOWN) stream.firstElementChild?.remove();
    setTimeout(() => bubble.remove(), SHOWN_MS);
    if (members.length > CHATTY_ROOM) return;
    play("pop");
    announce(t("reaction.said", { name, reaction: t(`reaction.${reaction}`) }));
  });
  return stream;
}
