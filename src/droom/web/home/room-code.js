// Finding a room's code in whatever was typed or pasted.

// Codes have no vowels, which tells one from the words of an invitation.
const CODE = "[b-df-hj-np-tv-xz]{4}";
const IN_LINK = new RegExp(`/(${CODE})(?:/(?:tv|results))?/?(?![\\w/-]|\\.\\w)`, "i");
const AS_WORD = new RegExp(`^${CODE}$`, "i");

/**
 * @param {string} typed
 * @returns {string | null} In capitals. Null unless the text holds exactly one code.
 */
export function readCode(typed) {
  const text = typed.normalize("NFKC");
  // Links are left out, since "http" has no vowels either.
  const words = text.replace(/\w+:\/\/\S*/g, "").split(/[^\p{L}\d]+/u);
  const letters = words.join("");
  const linked = text.match(IN_LINK)?.[1];
  if (linked) return linked.toUpperCase();
  if (/^[a-z]{4}$/i.test(letters)) return letters.toUpperCase();
  const codes = words.filter((word) => AS_WORD.test(word));
  const [code = null, other] = new Set(codes.map((each) => each.toUpperCase()));
  return other ? null : code;
}

/**
 * The part of a pasted link that brings a seat or a room's ownership with it, or "".
 * @param {string} text
 */
export function readSecret(text) {
  return text.match(/#(?:move|owner)=[\w-]+/)?.[0] ?? "";
}
