import type { Canvas, Sprite } from "../../../page/canvas.ts";
import { middleOf, type Specks, strew } from "../../../page/drawing.ts";
import { sprite } from "../../../page/sprite.ts";
import type { Peril } from "../scenes.ts";

/** The least room that any look needs. */
export const LEAST_ROOM = { width: 32, height: 5 };

const SUN = sprite("yellow")`
   \ ▄███▄ /
  ─ ▐█████▌ ─
   / ▀███▀ \
`;

const STORM = sprite("grey")`
     ▄▄███▄
  ▄█████████▄▄
  ▀▀▀▀▀▀▀▀▀▀▀▀▀
`;

const FAR_SUN = sprite("yellow")`
  ─●─
`;

const FAR_STORM = sprite("grey")`
  ▄▄██▄
`;

export const CLOUD = sprite("grey")`
      _.--._
   ,-(      ),-.
  (_____________)
`;

export const WISP = sprite("grey")`
   ,--._
  (_____)
`;

export const BIRDS = sprite("plain")`
  v    v
     v
`;

const RAIN: Specks = { marks: ["'", ",", "'"], styles: [{ ink: "blue" }], spacing: 9 };

const CONFETTI: Specks = {
  marks: ["*", "°", "+", "●"],
  styles: [{ ink: "green" }, { ink: "magenta" }, { ink: "yellow" }, { ink: "green" }, { ink: "cyan" }],
  spacing: 15,
};

/** A piece of scenery, how far right of the middle it is, and how far from the line that it is set on or hung from. */
export type Piece = readonly [drawing: Sprite, across: number, away?: number];

/** The rows that scenery leaves clear, so that what stands and what hangs keep apart. */
const CLEARANCE = 2;

/** Only pieces that fit whole are shown, so a larger stage has more of the same landscape. */
const fitting = ({ width }: Canvas, pieces: readonly Piece[], rows: number): Piece[] =>
  pieces.filter(
    ([drawing, across, away = 0]) =>
      2 * Math.abs(across) + drawing.width <= width && drawing.lines.length + away + CLEARANCE <= rows,
  );

export function setOut(canvas: Canvas, pieces: readonly Piece[], ground: number): void {
  for (const [drawing, across, away = 0] of fitting(canvas, pieces, ground)) {
    canvas.stamp(middleOf(canvas) + across, ground - 1 - away, drawing);
  }
}

/** Confetti falls on a win, and rain on a loss. */
export function drawWeather(canvas: Canvas, horizon: number, ending: Peril["ending"], progress: number): void {
  if (ending !== "none") strew(canvas, ending === "won" ? CONFETTI : RAIN, 0, horizon, Math.round(progress * 8));
  const isRoomy = horizon >= 5 && canvas.width >= 70;
  const [fair, foul] = isRoomy ? [SUN, STORM] : [FAR_SUN, FAR_STORM];
  canvas.stamp(isRoomy ? 7 : 3, fair.lines.length - 1, ending === "lost" ? foul : fair);
}

export function hangUp(canvas: Canvas, pieces: readonly Piece[], horizon: number): void {
  for (const [drawing, across, away = 0] of fitting(canvas, pieces, horizon)) {
    canvas.stamp(middleOf(canvas) + across, away + drawing.lines.length - 1, drawing);
  }
}
