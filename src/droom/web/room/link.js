// The link that brings people to the room.

import { recall, remember } from "../kit/storage.js";
import { fetchInvite } from "../net/api.js";
import { redraw } from "./live.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Link } from "../protocol.d.ts" */

const RETRY_MS = 3000;

/** @type {Link | undefined} */
let link;
/** The tunnel's address for which the link was asked. @type {string | null | undefined} */
let askedAt;
/** The tunnel's address that the host knows of. @type {string | null} */
let knownAddress = null;
let isLossKnown = false;

/**
 * Until the server has answered, which redraws the page, it is this page's address with no QR code.
 * @param {Session} session
 * @returns {Partial<Link> & { url: string }}
 */
export function roomLink({ now: { room } }) {
  if (askedAt !== room.address) load(room.code);
  askedAt = room.address;
  return link ?? { url: new URL(room.code, document.baseURI).href };
}

/** The home page in the link, for other links to share. @param {Session} session */
export function homeForFriends(session) {
  return new URL(".", roomLink(session).url).href;
}

/**
 * A server that is on several networks cannot know which one the guests are on.
 * @param {Session} session
 * @param {string} home One of the link's `others`.
 */
export function chooseHome(session, home) {
  remember("home", home);
  load(session.admission.code);
}

/** Whether the tunnel has moved since the host last saw the link. @param {Snapshot} now */
export function isLinkNew({ room: { address } }) {
  knownAddress ??= address;
  return address !== null && address !== knownAddress;
}

/** Whether the tunnel has gone, and the host has yet to hear of it. @param {Snapshot} now */
export function isLinkLost({ room: { address } }) {
  if (address !== null) isLossKnown = false;
  return address === null && knownAddress !== null && !isLossKnown;
}

/** @param {Snapshot} now */
export function noteLinkSeen({ room: { address } }) {
  knownAddress = address ?? knownAddress;
  isLossKnown = address === null;
  redraw();
}

/** @param {string} code */
async function load(code) {
  try {
    const usual = await fetchInvite(code);
    // The choice may be from another day, on another network.
    const chosen = usual.others.find((home) => home === recall("home"));
    link = chosen ? await fetchInvite(code, chosen) : usual;
    redraw();
  } catch {
    setTimeout(load, RETRY_MS, code);
  }
}
