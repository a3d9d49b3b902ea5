// What page.py asks of the page.

const ROLES = {
  button: "button, [role=button]",
  textbox: "input:not([type=radio], [type=checkbox]), textarea",
  img: "[role=img], [role=application], canvas",
};

function labelOf(node) {
  const named = document.getElementById(node.getAttribute("aria-labelledby")) ?? node.labels?.[0];
  return (node.getAttribute("aria-label") ?? (named ?? node).textContent).trim();
}

function usable(role) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll(ROLES[role])].filter(
    (node) => node.getClientRects().length && !node.matches(":disabled, [aria-disabled=true]"),
  );
}

const named = (role, label) => usable(role).find((node) => RegExp(label).test(labelOf(node)));

/** On a busy machine an animation may stand still for longer than lies between two looks. */
function isArriving(node) {
  return document
    .getAnimations()
    .filter(({ playState }) => playState === "running")
    .some(({ effect }) => effect.target.contains(node) && effect.getComputedTiming().endTime < 1e4);
}

// biome-ignore lint/correctness/noUnusedVariables: page.py appends the line that uses it.
const questions = {
  listen() {
    window.heard = { faults: [], sent: [], ack: 0 };
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
      addEventListener(type, (event) =>
        window.heard.faults.push(`${event.message ?? event.reason ?? event.violatedDirective}`),
      );
    }
    const send = WebSocket.prototype.send;
    const note = ({ data }) => (window.heard.ack = JSON.parse(data).ack ?? window.heard.ack);
    WebSocket.prototype.send = function (text) {
      window.heard.sent.push(JSON.parse(text));
      this.addEventListener("message", note);
      send.call(this, text);
    };
  },
  faults: () => window.heard.faults,
  accepted: (type) =>
    window.heard.sent.some(({ id, action }) => action?.type === type && id <= window.heard.ack),
  find(role, label) {
    const node = named(role, label);
    if (!node || isArriving(node)) return null;
    node.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const isUncovered = node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return isUncovered && [x, y, width, height].map(Math.round);
  },
  selectText(label) {
    const field = named("textbox", label);
    if (field !== document.activeElement) return false;
    field.select();
    return true;
  },
  lines: (role, label) =>
    named(role, label).querySelector("path").getAttribute("d").split("M").length - 1,
  offers: () =>
    Object.keys(ROLES).flatMap((role) => usable(role).map((node) => `${role}: ${labelOf(node)}`)),
};
