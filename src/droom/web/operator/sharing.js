// The switch for the tunnel, and how the tunnel stands.

import { switchRow } from "../forms/rows.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";

/** @import { Sharing } from "../protocol.d.ts" */

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest";

/**
 * @param {Sharing} sharing
 * @param {(on: boolean) => unknown} onChange
 */
export function sharingCard(sharing, onChange) {
  const caption = { label: t("operator.share"), hint: t("operator.share_hint") };
  const value = sharing.state !== "off";
  return h(
    "section.paper.operator-sharing",
    { key: "sharing" },
    switchRow({ ...caption, value, onChange }),
    h("div", { role: "status" }, value && standing(sharing)),
  );
}

/** @param {Sharing} sharing */
function standing({ state, detail, seconds }) {
  const isUnderWay = state === "connecting" || state === "waiting";
  const mark = isUnderWay ? h("i.shell-spinner") : icon(state === "on" ? "check" : "warning");
  const download = { href: DOWNLOADS, target: "_blank" };
  return h(
    "div.shell-aside",
    { key: state, "data-state": state },
    // Read out once, and not at every second.
    state === "waiting" ? h("b.operator-wait", { "aria-hidden": "true" }, seconds) : mark,
    h(
      "div",
      null,
      h("p", null, t(`sharing.${state}`)),
      detail && h("code", null, detail),
      state === "missing" && h("a.button", download, icon("download"), t("operator.download")),
    ),
  );
}
