// Fitting every `personName` on the page to its box. One that is too wide shrinks. If that is not
// enough it is cut, at a place that leaves it unlike the others.
//
// The whole name stays in the box, unseen, under what is shown. So the layout never depends on the
// fitting, and a screen reader has it all.

const SMALLEST_SHARE = 0.7;
const SMALLEST_PX = 11;
/** Of the shared screen's height. */
const SMALLEST_SHARED = 1 / 40;
const PARTNERS = /(, | & )/;
const FEWEST_LETTERS = 4;
/** A flag, or a character with all that joins it. Firefox 121 has no `Intl.Segmenter`. */
export const LETTER = /\p{RI}{2}|.(?:\u200d.|\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}])*/gu;

/**
 * Ways to cut `name`, the best first. Where another name starts as it does, those that show where
 * the two part come before those that do not: "Gran…Josephine", and "Grandma…" only as a last resort.
 * @param {string} name
 * @param {string[]} others
 */
export function cuts(name, others) {
  const letters = [...(name.match(LETTER) ?? [])];
  /** @type {(from: number, to: number, of?: string[]) => string} */
  const part = (from, to, of = letters) =>
    to < of.length ? `${of.slice(from, to).join("").trimEnd()}…` : of.slice(from).join("");
  const ends = letters.map((_, at) => letters.length - at);
  // A seat's name need not be told apart from the names of its own people.
  const strangers = others.filter((other) => ![name, ...name.split(PARTNERS)].includes(other));
  const isOwn = (/** @type {string} */ start) =>
    !strangers.some((other) => other.startsWith(start.trimEnd()));
  const telling = ends.filter((end) => isOwn(letters.slice(0, end).join("")));
  const parting = (telling.at(-1) ?? 0) - 1;
  const word = letters.lastIndexOf(" ", parting) + 1;
  const middleCuts = [word, parting - 2, parting]
    .filter((from) => from > 1 && from <= parting)
    .flatMap((from) => [
      ...ends
        .filter((end) => end < from - 1)
        .map((end) => part(0, end) + part(from, letters.length)),
      ...telling.map((end) => part(0, 1) + part(from, end)),
    ]);
  // Those who share a seat each keep the start of their name: "Grandma J… & Tim".
  const each = name.split(PARTNERS).map((one) => [...(one.match(LETTER) ?? [])]);
  const evenCuts = telling
    .filter((most) => each.length > 1 && most >= FEWEST_LETTERS)
    .map((most) => each.map((one) => part(0, most, one)).join(""));
  const endCuts = (/** @type {number[]} */ at) => at.map((end) => part(0, end));
  return [...new Set([...evenCuts, ...endCuts(telling), ...middleCuts, ...endCuts(ends)])];
}

export function fitNames() {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  const onPage = /** @type {HTMLCollectionOf<HTMLElement>} */ (
    document.getElementsByClassName("person-name")
  );
  /** @type {Map<HTMLElement, string | null>} */
  const watched = new Map();
  /** Those that fitted, and have kept their size since. @type {Set<Element>} */
  const roomy = new Set();
  // It is called after layout and before paint, so measuring there costs nothing and never flickers.
  const sizes = new ResizeObserver((changes) => {
    for (const { target } of changes) roomy.delete(target);
    fitAll();
  });

  function watch() {
    for (const [node, name] of watched) {
      if (node.isConnected && node.textContent === name) continue;
      sizes.unobserve(node);
      watched.delete(node);
      roomy.delete(node);
    }
    for (const node of onPage) {
      if (watched.has(node)) continue;
      watched.set(node, node.textContent);
      sizes.observe(node);
    }
  }

  function fitAll() {
    const nodes = [...onPage].filter((node) => !roomy.has(node));
    const names = [...new Set([...onPage].map((node) => node.textContent ?? ""))];
    /** The name that each text stands for. @type {Map<string, string>} */
    const taken = new Map();
    const fits = nodes.map((node) => fit(node, names, taken));
    nodes.forEach((node, at) => {
      const { text, share } = fits[at] ?? {};
      if (!fits[at]) roomy.add(node);
      if (text) node.dataset.fitted = text;
      else delete node.dataset.fitted;
      node.style.setProperty("--fitted-size", text ? `${share}em` : null);
    });
  }

  /**
   * @param {HTMLElement} node
   * @param {string[]} names
   * @param {Map<string, string>} taken
   */
  function fit(node, names, taken) {
    const { clientWidth, scrollWidth } = node;
    if (!clientWidth || !(scrollWidth > clientWidth || isCutShort(node))) return null;
    const name = node.textContent ?? "";
    const style = getComputedStyle(node);
    const size = Number.parseFloat(style.fontSize);
    /** Letters snap to pixels, so each size is measured. @type {(text: string, share: number) => number} */
    const widthOf = (text, share) => {
      pen.font = `${style.fontStyle} ${style.fontWeight} ${size * share}px ${style.fontFamily}`;
      return pen.measureText(text).width;
    };
    const room = clientWidth - 1;
    const isShared = node.closest("[data-mode=tv], .shell-tv");
    const floor = isShared ? innerHeight * SMALLEST_SHARED : SMALLEST_PX;
    const least = Math.min(1, Math.max(SMALLEST_SHARE, floor / size));
    // Of a name on several lines, it is the widest word that must fit.
    const pieces = style.whiteSpace === "nowrap" ? [name] : name.split(/[ -]/);
    // Whole pixels, since a font is slow to make at each new size.
    for (let px = Math.floor((size * room) / scrollWidth); px / size >= least; px--) {
      const share = px / size;
      if (pieces.every((piece) => widthOf(piece, share) <= room)) return { text: name, share };
    }
    if (pieces.every((piece) => widthOf(piece, least) <= room)) return { text: name, share: least };
    const text = cuts(name, names).find(
      (cut) => (taken.get(cut) ?? name) === name && widthOf(cut, least) <= room,
    );
    if (text) taken.set(text, name);
    return { text, share: least };
  }

  new MutationObserver(watch).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  document.fonts.addEventListener("loadingdone", () => {
    roomy.clear();
    fitAll();
  });
  watch();
  // The first cut is slow, and would otherwise fall in a frame that is busy already.
  pen.measureText(cuts("Ann & Bo", []).join());
}

/**
 * `scrollWidth` is a whole number, but less than a pixel too many brings an ellipsis.
 * @param {HTMLElement} node
 */
function isCutShort(node) {
  const text = document.createRange();
  text.selectNodeContents(node);
  return text.getBoundingClientRect().width > node.getBoundingClientRect().width + 0.02;
}
