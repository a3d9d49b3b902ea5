// Arriving by a link that brings a place in a room: `#move=TICKET` or `#owner=KEY`.

import { setAddress } from "../kit/back.js";
import { h } from "../kit/dom.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { joinRoom } from "../net/api.js";
import { findToken } from "../net/memberships.js";
import { asRefusal } from "../net/refusal.js";
import { reloadButton, showMessage } from "../page.js";
import { enterRoom } from "./enter.js";
import { showJoin } from "./join.js";

/**
 * @param {string} code
 * @param {URLSearchParams} secret
 */
export async function followSecretLink(code, secret) {
  const [ticket, owner_key] = [secret.get("move"), secret.get("owner")];
  const token = await findToken(code);

  function carryOnWithout() {
    setAddress(code, { replace: true });
    return token ? enterRoom({ code, token }) : showJoin(code);
  }

  const redeeming = oneAtATime(() =>
    joinRoom(code, ticket ? { ticket } : { owner_key }).then(enterRoom, (error) => {
      const { isBadRequest, message } = asRefusal(error);
      // The link is still good if it was the network that failed, so it stays in the address.
      if (!isBadRequest) {
        return showMessage(t("join.failed", { code }), message, reloadButton(t("link.retry")));
      }
      toast(message);
      return carryOnWithout();
    }),
  );
  if (!token) return redeeming.run(secret);
  showMessage(t("link.title", { code }), ticket ? t("link.move") : t("link.owner"), [
    h("button.button.primary", { onclick: carryOnWithout }, t("link.keep")),
    h("button.button", { onclick: () => redeeming.run(secret) }, t("link.use")),
  ]);
}
