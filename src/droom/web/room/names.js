// In a family-safe room, the host reads the names that guests have typed before anyone else does.

import { h, personName } from "../kit/dom.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { openLiveDialog, redraw } from "./live.js";
import { withWaitingNames } from "./requests.js";

/** @import { Session } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/**
 * The grid stands still while it is read. Names that come or change meanwhile make the next one.
 * @param {Session} session
 */
export function openNames(session) {
  let batch = withWaitingNames(session.now);
  /** @type {Set<MemberInfo>} */
  const blanked = new Set();
  const passing = oneAtATime(pass, redraw);

  /** @param {() => void} close */
  async function pass(close) {
    const waiting = withWaitingNames(session.now).map(({ id }) => id);
    const names = batch.filter((member) => !blanked.has(member)).map(({ name }) => name);
    // Whoever is blanked keeps their given name, and may type another.
    const renamings = [...blanked]
      .filter(({ id }) => waiting.includes(id))
      .map(({ id, alias }) => session.send({ type: "rename", member: id, name: alias ?? "" }));
    await Promise.all([...renamings, session.send({ type: "allow_name", names })]);
    blanked.clear();
    batch = withWaitingNames(session.now);
    if (batch.length) document.querySelector(".shell-names")?.parentElement?.scrollTo(0, 0);
    else close();
  }

  /** @param {MemberInfo} member */
  function tile(member) {
    const onclick = () => {
      if (!blanked.delete(member)) blanked.add(member);
      redraw();
    };
    const attributes = { onclick, "aria-pressed": blanked.has(member) };
    return h("li", { key: member.id }, h("button", attributes, personName(member.name)));
  }

  openLiveDialog(session, { title: t("names.title"), className: "shell-names" }, (_, close) => {
    const count = batch.length - blanked.size;
    const allow = {
      onclick: () => passing.run(close),
      "aria-disabled": !!passing.pending,
      "data-meaning": batch.map(({ name }) => name).join(),
    };
    const label = count ? t("names.allow", { count }) : t("names.allow_none");
    return [
      h("p.soft", null, t("names.hint")),
      h("ul", null, batch.map(tile)),
      // It scrolls with the grid, so that it cannot pass a name that has not been in sight.
      h("button.button.primary.large", allow, label),
    ];
  });
}
