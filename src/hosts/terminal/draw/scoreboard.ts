import type { Standing } from "../../../page/blocks.ts";
import {
  BOLD,
  beside,
  centredBlock,
  gap,
  type Line,
  lineWidth,
  type Pen,
  PLAIN,
  padded,
  QUIET,
  span,
} from "../line.ts";
import { charactersOf, padEnd, shortened, widest, widthOf } from "../width.ts";
import { type Context, formsOf, type Part } from "./part.ts";

/** Widths depend on the number of players alone, so that nothing shifts as the figures grow. */
const BRIEF = 18;
const CARD = 24;
const ROW = 38;
const APART = 2;

const MARKS: Record<Standing["state"], string> = { turn: "▸", waiting: " ", out: "✗", winner: "★" };

const PENS: Record<Standing["state"], Pen> = {
  turn: { ink: "cyan", bold: true },
  waiting: PLAIN,
  out: QUIET,
  winner: { ink: "green", bold: true },
};

/** Keeps the end, which may be all that tells two players apart. */
function shortName(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const end = charactersOf(name).at(-1) ?? "";
  return shortened(name, width - widthOf(end)) + end;
}

function headline({ name, score, state }: Standing, width: number): Line {
  const figure = shortened(state === "out" ? `out ${score}` : score, width - 6);
  const room = width - 3 - widthOf(figure);
  const label = `${MARKS[state]} ${padEnd(shortName(name, room), room)} `;
  return [span(label, PENS[state]), span(figure, { ...PENS[state], ...BOLD })];
}

/** The counts of guesses, after as many details as there is room for. */
function particulars({ details, guesses }: Standing, width: number): Line {
  const counts = guesses
    ? [span(` ✓${guesses.right}`, { ink: "green" }), span(` ✗${guesses.wrong}`, { ink: "red" })]
    : [];
  const room = width - lineWidth(counts);
  const lists = details.map((_, index) => details.slice(0, index + 1).join(", "));
  const text = lists.findLast((list) => widthOf(list) <= room) ?? shortened(lists[0] ?? "", room);
  return [...padded([span(text, QUIET)], room), ...counts];
}

/** Cells of one width, in as few rows as will hold them. */
function tiled(cells: Line[][], cellWidth: number, width: number): Line[] {
  const rows = Math.ceil(cells.length / Math.floor((width + APART) / (cellWidth + APART)));
  const across = Math.ceil(cells.length / rows);
  const apart = Math.min(3 * APART, Math.floor((width - across * cellWidth) / Math.max(1, across - 1)));
  const lines = Array.from({ length: rows }, (_, row) =>
    cells
      .slice(row * across, (row + 1) * across)
      .reduce((left, cell, column) => beside(left, column * (cellWidth + apart), cell), []),
  );
  return centredBlock(lines.flat(), width);
}

function rowOf(standing: Standing, standings: Standing[]): Line {
  const details = widest(standings.map(({ details }) => details[0] ?? ""));
  const counts = widest(standings.map(({ guesses }) => (guesses ? ` ✓${guesses.right} ✗${guesses.wrong}` : "")));
  const tail = Math.min(details + counts, ROW - BRIEF);
  return [...headline(standing, ROW - 1 - tail), gap(1), ...particulars(standing, tail)];
}

export function scoreboardPart(standings: Standing[], { width }: Context): Part {
  const drawn = (cellWidth: number, draw: (standing: Standing) => Line[]): Line[] =>
    tiled(standings.map(draw), cellWidth, width);
  const longest = widest(standings.map(({ name, score }) => `${name} ${score}`)) + 4;
  const snug = Math.min(longest, Math.max(BRIEF + 1, Math.floor(width / standings.length) - APART));
  if (standings.every(({ details, guesses }) => details.length === 0 && !guesses)) {
    return formsOf([["content", drawn(snug, (standing) => [headline(standing, snug)])]]);
  }
  if (standings.length * (CARD + APART) - APART <= width) {
    const card = (standing: Standing): Line[] => [
      headline(standing, CARD),
      [gap(2), ...particulars(standing, CARD - 2)],
    ];
    return formsOf([["content", drawn(CARD, card)]]);
  }
  return formsOf([
    ["content", drawn(BRIEF + 1, (standing) => [headline(standing, BRIEF + 1)])],
    ["wanted", drawn(ROW, (standing) => [rowOf(standing, standings)])],
  ]);
}
