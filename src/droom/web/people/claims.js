// A new device asks to be someone. The host may answer, and so may that person.

import { formatList, t } from "../kit/messages.js";
import { announce, toast } from "../kit/notices.js";
import { keep } from "../kit/render.js";
import { play } from "../kit/sound.js";
import { TRIAL_DAYS } from "../limits.js";
import { membershipOf, noteVisit } from "../net/memberships.js";
import { redraw } from "../room/live.js";
import { button, card } from "../room/request-card.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/** As many names as a host reads before they tap. */
const MOST_AT_ONCE = 8;

let isOneByOne = false;

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
export function claimCard(session, now) {
  const { me, room, isHost } = now;
  if (me && me.claims !== null) return waiting(session, me);
  const askers = room.members.filter(({ claims }) => claims && (isHost || claims === me?.id));
  isOneByOne &&= askers.length > 0;
  const plain = askers.filter((asker) => !doubtAbout(asker, now)).slice(0, MOST_AT_ONCE);
  const asked = plain.length > 1 && !isOneByOne ? plain : askers.slice(0, 1);
  if (!asked.length) return null;
  const names = formatList(asked.map((asker) => nameWanted(asker, now)));
  const isOne = asked.length === 1;
  const text = isOne
    ? t(doubtAbout(asked[0], now) ?? "claim.asked", { name: names })
    : t("claim.several", { names });
  const ids = asked.map(({ id }) => id).join();
  /** @param {boolean} allow */
  const answer = (allow) => () => {
    for (const { id } of asked) session.send({ type: "approve", member: id, allow });
  };
  const takeSingly = () => {
    isOneByOne = true;
    redraw();
  };
  return keep(`${ids} ${text}`, () => {
    announce(text);
    play("alert");
    return card(text, [
      isOne
        ? button(t("claim.deny"), answer(false), "", `deny ${ids}`)
        : button(t("claim.one_by_one"), takeSingly),
      button(isOne ? t("claim.allow") : t("claim.allow_all"), answer(true), "primary", ids),
    ]);
  });
}

/**
 * The question for a claim that needs a look of its own.
 * @type {(asker: MemberInfo, now: Snapshot) => string | null}
 */
function doubtAbout(asker, { room: { members }, me }) {
  const wanted = members.find(({ id }) => id === asker.claims);
  if (wanted === me) return "claim.mine";
  if (wanted?.owner) return "claim.owner";
  if (wanted?.connected && !wanted.no_device) return "claim.rival";
  const hasRival = members.some((other) => other !== asker && other.claims === asker.claims);
  return hasRival ? "claim.twice" : null;
}

/** @type {(asker: MemberInfo, now: Snapshot) => string} */
function nameWanted({ claims }, { room }) {
  return [...room.members, ...room.left].find(({ id }) => id === claims)?.name ?? "";
}

/**
 * @param {Session} session
 * @param {MemberInfo} me
 */
function waiting(session, me) {
  const { host, room } = session.now;
  const name = nameWanted(me, session.now);
  const stop = () => session.send({ type: "claim", member: null });
  let text = t("claim.host_away", { name });
  if (host?.id === me.claims) {
    const mayBeActedFor = !room.family_safe && !host.connected;
    text = mayBeActedFor ? t("claim.as_host", { name }) : t("claim.own_device", { name });
  } else if (host?.connected) text = t("claim.waiting", { name, host: host.name });
  return card(text, button(t("dialog.cancel"), stop));
}

/**
 * So that no guest takes the room unseen, each of the owner's devices asks once about a new one.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function newDeviceCard(session, { me }) {
  const { code, token } = session.admission;
  if (!me?.new_devices || membershipOf(code)?.handovers === me.handovers) return null;
  const accept = () => {
    noteVisit(token, { handovers: me.handovers });
    redraw();
  };
  const signOut = async () =>
    (await session.send({ type: "sign_out" })) && toast(t("device.signed_out"));
  return card(t("device.new", { days: TRIAL_DAYS }), [
    button(t("device.not_me"), signOut),
    button(t("device.me"), accept, "primary"),
  ]);
}
