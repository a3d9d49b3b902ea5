import { confirmChoice } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";

/** @param {(command: { type: "new_night" }) => unknown} send */
export function newNightButton(send) {
  const question = { title: t("night.new.title"), text: t("night.new.text") };
  const onclick = async () =>
    (await confirmChoice({ ...question, confirm: t("night.new") })) && send({ type: "new_night" });
  return h("button.button.quiet", { onclick }, icon("away"), t("night.new"));
}
