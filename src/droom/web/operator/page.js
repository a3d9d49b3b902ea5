// The page of whoever runs the server: the way in for phones, sharing, the stored rooms, and Quit.

import { confirmChoice } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { loadStyleSheet } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { loadMessages, t } from "../kit/messages.js";
import { announce } from "../kit/notices.js";
import { recall, remember } from "../kit/storage.js";
import { asRefusal } from "../net/refusal.js";
import { livePage, logo, preferencesButton, sayWhyNot, showPage } from "../page.js";
import { fetchStatus, quit, share, takeKey } from "./api.js";
import { StoredRooms } from "./rooms.js";
import { sharingCard } from "./sharing.js";
import { causes, isLonely, onThisComputer, wayIn } from "./way-in.js";

/** @import { ServerStatus } from "../protocol.d.ts" */

const ASK_AGAIN_MS = 1000;
const LIST_EVERY = 3;

export async function showServer() {
  takeKey();
  await Promise.all([
    loadMessages({ folder: "operator" }),
    loadStyleSheet(new URL("operator.css", import.meta.url).href),
  ]);
  document.title = t("operator.title");

  /** @type {ServerStatus | undefined} */
  let status;
  /** Why the server has not answered. */
  let problem = "";
  const rooms = new StoredRooms(() => page.redraw(), home);

  /** The one that was chosen here or in a room's invitation, while the computer still has it. */
  function home() {
    const homes = status ? [status.link.url, ...status.link.others] : [];
    return homes.find((each) => each === recall("home")) ?? document.baseURI;
  }

  async function refresh(isListing = false) {
    try {
      const [before, wasLonely] = [status?.link.url, status && isLonely(status)];
      [status] = await Promise.all([fetchStatus(home()), isListing && rooms.load()]);
      if (before && before !== status.link.url)
        announce(t("operator.moved", { url: status.link.url }));
      if (isLonely(status) && !wasLonely) announce(t("operator.lonely"));
      problem = "";
    } catch (error) {
      const refusal = asRefusal(error);
      problem = refusal.code === "offline" ? t("operator.gone") : refusal.message;
      if (refusal.code === "bad_key") status = undefined;
    }
    page.redraw();
  }

  /** @param {string} chosen */
  function chooseHome(chosen) {
    remember("home", chosen);
    refresh();
  }

  /** @param {boolean} on */
  async function setSharing(on) {
    const isInUse = !on && status?.sharing?.state === "on";
    const question = { title: t("operator.unshare_title"), text: t("operator.unshare_text") };
    if (!isInUse || (await confirmChoice({ ...question, confirm: t("operator.unshare") }))) {
      await share(on).catch(sayWhyNot);
    }
    refresh();
  }

  const page = livePage("shell-operator", () => [
    h(
      "header",
      null,
      logo(),
      h("h1", null, status && !problem ? t("operator.running") : t("operator.title")),
      preferencesButton(),
      status && quitButton(status),
    ),
    h(
      "main",
      { tabindex: -1 },
      problem &&
        h("p.paper.operator-problem", { key: "why", role: "alert" }, icon("warning"), problem),
      status && [
        h("div", { key: "in", inert: !!problem }, wayIn(status, chooseHome)),
        h(
          "div",
          { key: "rest", inert: !!problem },
          onThisComputer(rooms.newestInUse()),
          causes(status),
          status.sharing && sharingCard(status.sharing, setSharing),
          rooms.view(),
        ),
      ],
    ),
  ]);

  for (let turn = 0; !page.signal.aborted; turn++) {
    if (!document.hidden || !status) await refresh(turn % LIST_EVERY === 0);
    await new Promise((wake) => setTimeout(wake, ASK_AGAIN_MS));
  }
}

/** @param {ServerStatus} status */
function quitButton({ games_on: count }) {
  async function onclick() {
    const text = count ? t("operator.quit_games", { count }) : t("operator.quit_text");
    if (
      await confirmChoice({ title: t("operator.quit_title"), text, confirm: t("operator.quit") })
    ) {
      quit().then(showStopped, sayWhyNot);
    }
  }
  return h("button.button", { onclick }, icon("leave"), t("operator.quit"));
}

function showStopped() {
  const words = [h("h1", null, t("operator.stopped")), h("p", null, t("operator.stopped_text"))];
  const note = h("div.paper.shell-note", null, words);
  showPage("", h("main.shell-message", { tabindex: -1 }, logo(), note));
}
