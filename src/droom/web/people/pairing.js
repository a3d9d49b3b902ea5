// Adding people who have no device, and asking with whom each of them plays.

import { isSameName } from "../forms/name-form.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { oneAtATime } from "../kit/in-flight.js";
import { hasMessage, t } from "../kit/messages.js";
import { jointName } from "../kit/players.js";
import { keep, render } from "../kit/render.js";
import { LONGEST_NAME } from "../limits.js";
import { needsPartner, partnersOf, presentMembers } from "../room/line-up.js";
import { pickPerson } from "./members.js";
import { possiblePartners } from "./pairs.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/** A list as people write it, also with its last "and". */
const BETWEEN_NAMES = /[\n\t,;،、，；&]| (?:and|und|y|et) /;
const LONGEST_LIST = 3000;
/** No member has this id. */
const NOBODY = 0;

/** @param {Session} session */
export function addPeople(session) {
  const box = h("textarea.field.shell-names-field", {
    rows: 4,
    maxlength: LONGEST_LIST,
    dir: "auto",
    autocapitalize: "words",
    autocorrect: "off",
    spellcheck: "false",
    autofocus: true,
  });
  const adding = oneAtATime(add);
  const hasDraft = () => box.value.trim() !== "";
  const dialog = openDialog({ title: t("people.add"), body: form(""), hasDraft });

  /** @param {string} problem */
  function form(problem) {
    return h(
      "div.shell-name-form",
      null,
      h("label", null, h("span.display", null, t("people.names")), keep(box)),
      h("p.soft", null, t("people.add_hint")),
      h("p.shell-problem", { role: "alert" }, problem || null),
      h("button.button.primary.large", { onclick: () => adding.run(true) }, t("people.add_button")),
    );
  }

  async function add() {
    const names = box.value.split(BETWEEN_NAMES).flatMap((name) => name.trim() || []);
    const problem = faultIn(names, session.now);
    render(dialog.body, form(problem));
    if (problem) return box.focus();
    const known = new Set(session.now.room.members.map(({ id }) => id));
    for (const [at, name] of names.entries()) {
      if (!(await session.send({ type: "add_person", name }))) return;
      // After a refusal, the box holds only those who are still to be added.
      box.value = names.slice(at + 1).join("\n");
    }
    dialog.close();
    await pairUp(session, ({ id }) => !known.has(id));
  }
}

/** @type {(names: string[], now: Snapshot) => string} */
function faultIn(names, now) {
  if (!names.length) return t("refusal.name_empty");
  const taken = presentMembers(now).map(({ name }) => name);
  for (const name of names) {
    if ([...name].length > LONGEST_NAME) return t("people.too_long", { name, limit: LONGEST_NAME });
    const namesake = taken.find((other) => isSameName(other, name));
    if (namesake) return t("people.taken", { name: namesake });
    taken.push(name);
  }
  return "";
}

/**
 * Ask about each who needs a partner, until the host closes a question.
 * @param {Session} session
 * @param {(member: MemberInfo) => boolean} [isMeant]
 */
export async function pairUp(session, isMeant = () => true) {
  const members = presentMembers(session.now).filter(needsPartner).filter(isMeant);
  const nobody = { value: NOBODY, label: t("pair.nobody") };
  const skip = { value: null, label: t("pair.skip") };
  for (const member of members) {
    const others = member === members.at(-1) ? [nobody] : [nobody, skip];
    if (!(await askPartner(session, member, others))) return;
  }
}

/**
 * Resolves false if the question was closed, or there is nobody to offer.
 * @param {Session} session
 * @param {MemberInfo} member
 * @param {Parameters<typeof pickPerson>[0]["others"]} [others]
 */
export async function askPartner(session, member, others) {
  const { now } = session;
  const seats = possiblePartners(member, now).map((holder) => {
    const seat = [holder, ...partnersOf(holder, now)];
    const people = seat.map(({ id, name }) => ({ member: id, name }));
    return { member: holder.id, name: jointName(people), people };
  });
  if (!seats.length) return false;
  const isMe = member.id === now.member;
  const gamesOwn = `${now.room.game}.pair.text`;
  const partner = await pickPerson({
    title: isMe ? t("pair.with_whom.you") : t("pair.with_whom", { name: member.name }),
    text: t(hasMessage(gamesOwn) ? gamesOwn : "pair.text"),
    people: seats.sort((one, other) => one.people.length - other.people.length),
    others,
  });
  if (partner) await session.send({ type: "pair", member: member.id, partner });
  return partner !== null;
}
