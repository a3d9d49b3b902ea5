// The link that brings people to the room.

import { fetchInvite } from "../net/api.js";
import { redraw } from "./live.js";

/** @import { Session } from "../net/session.js" */
/** @import { Link } from "../protocol.d.ts" */

const RETRY_MS = 3000;

/** @type {Link | undefined} */
let link;
let isAsked = false;

/**
 * Until the server has answered, which redraws the page, it is this page's address with no QR code.
 * @param {Session} session
 * @returns {Partial<Link> & { url: string }}
 */
export function roomLink({ admission: { code } }) {
  if (!isAsked) load(code);
  isAsked = true;
  return link ?? { url: new URL(code, document.baseURI).href };
}

/** @param {string} code */
async function load(code) {
  link = await fetchInvite(code).catch(() => undefined);
  if (link) redraw();
  else setTimeout(load, RETRY_MS, code);
}
