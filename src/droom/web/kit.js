// All that a game's screen may import from the shell. Each function is documented where it lives.
//
// tokens.css has the shared colours, sizes and timings. widgets.css has these classes:
//   .button with .primary .danger .quiet .large .round     .paper (a cream panel)
//   .chip with .primary     .field (text input)     .display (the round type)     .soft (small print)
//   .not-shared (left off the shared screen)     .sr-only
// and the keyframes rise-in, drop-in and pop-in.
// The strip of players has the classes that kit/strip.js names.
// Size an avatar with --avatar-size, a clock ring with --clock-size, and an icon with font-size.
// A clock with the attribute data-unhurried neither turns red nor ticks in its last seconds.
// A control takes no tap just after its words change. Where they are not its meaning, give it a
// data-meaning attribute that is (see kit/taps.js).

/** @typedef {import("./kit/dom.js").Attributes} Attributes */
/** @typedef {import("./kit/dom.js").Child} Child */
/** @typedef {import("./kit/icons.js").IconName} IconName */
/** @typedef {import("./kit/sound.js").Sound} Sound */
/** @typedef {import("./kit/strip.js").SeatLook} SeatLook */

export { folded, switchRow } from "./forms/rows.js";
export { avatar } from "./kit/avatar.js";
export { clock } from "./kit/clock.js";
export { closeDialogs, confirmChoice, openDialog, pick } from "./kit/dialog.js";
export { h, personName, svg } from "./kit/dom.js";
export { rovingFocus } from "./kit/focus.js";
export { gameCover, gameInfo, gameKind, gameTitle, loadGame, loadStyleSheet } from "./kit/games.js";
export { lessonCards, pointHowTo, showHowTo } from "./kit/how-to.js";
export { icon, iconButton } from "./kit/icons.js";
export { oneAtATime } from "./kit/in-flight.js";
export { formatList, hasMessage, language, locale, ordinal, t, tNodes } from "./kit/messages.js";
export { animate, confetti, counter, fly, pop, reducedMotion, shake, stamp } from "./kit/motion.js";
export { announce, toast } from "./kit/notices.js";
export { Brush, newPicture, savePicture } from "./kit/picture.js";
export { isAway, jointName, seatName, tAbout, teamColour } from "./kit/players.js";
export { keep, render } from "./kit/render.js";
export { play } from "./kit/sound.js";
export { proclaim, readAloud, say } from "./kit/speech.js";
export { recall, remember } from "./kit/storage.js";
export { playerStrip, playerTile } from "./kit/strip.js";
