// How phones get in, and why they may not.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { address, homeRow, linkButtons, qrCode } from "../room/invite.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { ServerStatus } from "../protocol.d.ts" */

/**
 * @param {ServerStatus} status
 * @param {(home: string) => void} chooseHome
 */
export function wayIn({ link, unreachable }, chooseHome) {
  const reach = unreachable ? t("operator.no_network") : link.local && t("invite.local");
  return h(
    "section.paper.operator-way-in",
    null,
    h("h2", null, t("operator.scan")),
    qrCode(link.qr),
    h(
      "div",
      null,
      address(link.url.slice(0, -1)),
      h("p.soft", null, icon(link.local ? "home" : "globe"), " ", reach || t("operator.anywhere")),
    ),
    linkButtons(link.url),
    homeRow(link.url, link.others, chooseHome),
  );
}

/** @param {string} [code] Of the room whose shared screen is likeliest to be wanted. */
export function onThisComputer(code) {
  const tv = [icon("tv"), t("tv.title")];
  const explain = () => openDialog({ title: t("tv.title"), body: t("operator.screen_how") });
  return h(
    "div.shell-buttons",
    { key: "here" },
    h("a.button.large", { href: "./", target: "_blank" }, icon("play"), t("operator.play")),
    code
      ? h("a.button.primary.large", { href: `${code}/tv`, target: "_blank" }, tv)
      : h("button.button.large", { onclick: explain }, tv),
  );
}

/** Whether a phone on this network could have come by now, and none has. @param {ServerStatus} status */
export const isLonely = ({ link, unreachable, unvisited }) =>
  unvisited && link.local && !unreachable;

/** What may be keeping phones out. @param {ServerStatus} status */
export function causes(status) {
  if (!isLonely(status)) return null;
  const { others } = status.link;
  /** @type {(name: IconName, text: string) => Node} */
  const cause = (name, text) => h("li", null, icon(name), text);
  return h(
    "section.paper.operator-causes",
    { key: "causes" },
    h("h2", null, t("operator.lonely")),
    h(
      "ul",
      null,
      cause(
        "lock",
        /Mac/.test(navigator.userAgent) ? t("operator.firewall_mac") : t("operator.firewall"),
      ),
      cause("phone", t("operator.guest_network")),
      cause("shuffle", others.length ? t("operator.other_address") : t("operator.vpn")),
    ),
  );
}
