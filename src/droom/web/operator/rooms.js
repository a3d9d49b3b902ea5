// The stored rooms: open one as its owner, show its shared screen, or delete it.

import { daysSince } from "../home/recent-rooms.js";
import { confirmChoice, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameCover, games, gameTitle } from "../kit/games.js";
import { icon, iconButton } from "../kit/icons.js";
import { formatList, t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { CODE_LETTERS } from "../limits.js";
import { sayWhyNot } from "../page.js";
import { linkButtons, qrCode } from "../room/invite.js";
import { deleteRoom, fetchOwnerLink, fetchRooms } from "./api.js";

/** @import { ListedRoom, RoomList } from "../protocol.d.ts" */

const AT_FIRST = 6;
const AT_A_TIME = 30;
const NAMES_SHOWN = 4;

export class StoredRooms {
  /** @type {RoomList} */
  #list = { rooms: [], more: false };
  #wanted = { limit: AT_FIRST, code: "" };

  /**
   * @param {() => void} redraw
   * @param {() => string} home The address for links.
   */
  constructor(redraw, home) {
    this.redraw = redraw;
    this.home = home;
  }

  async load() {
    const wanted = this.#wanted;
    const list = await fetchRooms(wanted);
    if (wanted === this.#wanted) this.#list = list;
  }

  newestInUse() {
    return this.#list.rooms.find((room) => room.here)?.code;
  }

  view() {
    const { rooms, more } = this.#list;
    const { limit, code } = this.#wanted;
    const showMore = () => this.#want({ limit: limit + AT_A_TIME, code });
    const rows = rooms.map((room) => this.#row(room));
    return h(
      "section.operator-rooms",
      { key: "rooms" },
      h(
        "header",
        null,
        h("h2", null, t("operator.rooms")),
        (more || limit > AT_FIRST || !!code) && this.#search(),
      ),
      rows.length
        ? h("ul", null, rows)
        : h("p.operator-empty", null, code ? t("refusal.room_not_found") : t("operator.no_rooms")),
      more && h("button.button.quiet", { onclick: showMore }, icon("down"), t("operator.more")),
    );
  }

  #search() {
    const oninput = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => {
      const code = currentTarget.value.trim();
      this.#want({ ...this.#wanted, code: code.length === CODE_LETTERS ? code : "" });
    };
    const label = t("operator.find");
    const typing = { maxlength: CODE_LETTERS, autocapitalize: "characters", spellcheck: "false" };
    return h("input.field", { oninput, placeholder: label, "aria-label": label, ...typing });
  }

  /** @param {ListedRoom} room */
  #row({ code, game, people, here, used_ms }) {
    const isInstalled = game && games.some(({ id }) => id === game);
    const others = people.length - NAMES_SHOWN;
    const names = people.slice(0, NAMES_SHOWN);
    if (others > 0) names.push(t("operator.others", { count: others }));
    const facts = [game ? gameTitle(game) : t("operator.unreadable"), !here && daysSince(used_ms)];
    const screen = { href: `${code}/tv`, target: "_blank", title: t("tv.title") };
    return h(
      "li.paper",
      { key: code },
      isInstalled ? gameCover(game) : h("span", null, icon("warning")),
      h(
        "div",
        null,
        h(
          "h3",
          null,
          code,
          " ",
          here > 0 && h("span.chip", null, t("operator.here", { count: here })),
        ),
        h("p", null, formatList(names)),
        h("p.soft", null, facts.filter(Boolean).join(" · ")),
      ),
      h(
        "div.operator-actions",
        { role: "group", "aria-label": t("room.code", { code }) },
        game && [
          h(
            "button.button",
            { onclick: () => this.#try(this.#open(code)) },
            icon("crown"),
            t("operator.own"),
          ),
          h("a.button.quiet.round", { ...screen, "aria-label": screen.title }, icon("tv")),
        ],
        iconButton("trash", t("operator.delete"), () => this.#try(this.#delete(code))),
      ),
    );
  }

  /** @param {string} code */
  async #open(code) {
    const { url, qr } = await fetchOwnerLink(code, this.home());
    const here = { href: code + new URL(url).hash, target: "_blank" };
    const body = [
      h("p", null, t("operator.own_text")),
      qrCode(qr),
      linkButtons(url, h("a.button.primary", here, t("operator.own_here"))),
    ];
    openDialog({ title: t("operator.own_title", { code }), className: "shell-handout", body });
  }

  /** @param {string} code */
  async #delete(code) {
    const [title, text] = [t("operator.delete_title", { code }), t("operator.delete_text")];
    if (!(await confirmChoice({ title, text, confirm: t("operator.delete") }))) return;
    await deleteRoom(code);
    await this.load();
    toast(t("operator.deleted", { code }));
  }

  /** @param {{ limit: number, code: string }} wanted */
  #want(wanted) {
    this.#wanted = wanted;
    this.#try(this.load());
  }

  /** @param {Promise<unknown>} work */
  #try(work) {
    work.then(this.redraw, sayWhyNot);
  }
}
