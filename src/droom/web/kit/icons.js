import { h, svg } from "./dom.js";

/** @type {(x: number, y: number, radius: number) => string} */
const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const SPEAKER = "M3.5 9.5h3.5l5-4.5v14l-5-4.5H3.5z";
const EYE = `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${ring(12, 12, 2.5)}`;

// Strokes on a 24 by 24 grid.
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  check: "M4.5 13l5 5 10-11.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  more: `${ring(5, 12, 0.7)}${ring(12, 12, 0.7)}${ring(19, 12, 0.7)}`,
  help: `M7.5 8.5a4.5 4.3 0 1 1 6.7 3.7q-2.2 1.2-2.2 3${ring(12, 20, 0.3)}`,
  warning: "M12 3.5l9.5 16.5h-19zM12 10v3.5M12 17v.01",
  play: "M7 4.5l12.5 7.5L7 19.5z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  again: "M19.5 14a8 8 0 1 1-2-7.7L20 9M20 3.5V9h-5.5",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.5H9",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  eraser: "M9 20l-5.5-5.5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h8",
  trash: "M4 7h16M9 7V3.5h6V7M6 7l1 13.5h10L18 7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3.5V15M7.5 11l4.5 4.5 4.5-4.5M4.5 20h15",
  upload: "M12 15.5V4M7.5 8L12 3.5 16.5 8M4.5 20h15",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.01M14 20v.01M18.5 20H20v-1.5",
  sliders: "M4 7h16M4 17h16M9 3.5v7M15 13.5v7",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  home: "M4 11l8-7.5 8 7.5v9h-5.5v-5.5h-5V20H4z",
  leave: "M10 4H4.5v16H10M10 12h10.5M16.5 7.5L21 12l-4.5 4.5",
  lock: "M5.5 11h13v9.5h-13zM8 11V7.5a4 4 0 0 1 8 0V11",
  person: `${ring(12, 7.5, 4)}M4.5 20.5q.5-5.5 7.5-5.5t7.5 5.5`,
  people: `${ring(9, 8, 3.5)}M2.5 20q.5-5 6.5-5t6.5 5M16.5 4.8a3.5 3.5 0 0 1 0 6.4M19 15.5q2.3 1.3 2.5 4.5`,
  bot: "M4.5 8.5h15V20h-15zM12 8.5V4M9 13v1.5M15 13v1.5M10.5 3.5h3",
  crown: "M4.5 18.5L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1.5 11.5z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 15v5M8 20.5h8",
  star: "M12 3l2.8 5.9 6.4.8-4.7 4.4 1.2 6.4-5.7-3.2-5.7 3.2 1.2-6.4L2.8 9.7l6.4-.8z",
  flag: "M5.5 21V4h14l-3 4.5 3 4.5h-14",
  clock: `${ring(12, 12, 9)}M12 7v5.5l3.5 2`,
  smile: `${ring(12, 12, 9.5)}M8 14.5q4 4 8 0M9 9v1M15 9v1`,
  globe: `${ring(12, 12, 9)}M3 12h18M12 3q-7 9 0 18q7-9 0-18`,
  eye: EYE,
  hidden: `${EYE}M4 20L20 4`,
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`,
  phone: "M7 3h10v18H7zM11.5 17.5h1",
  tv: "M3 5h18v11.5H3zM8 20.5h8",
  away: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7.5 7.5 0 0 0 10.5 10.5z",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * A line icon in the colour and size of the text around it. Screen readers skip it.
 * @param {IconName} name
 */
export function icon(name) {
  const path = svg("path", { d: ICONS[name], fill: name === "play" && "currentcolor" });
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

/**
 * A round button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h("button.button.quiet.round", { "aria-label": label, title: label, onclick }, icon(name));
}
