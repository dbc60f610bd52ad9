import type { Colour, Sprite, Style } from "./canvas.ts";

/** "plain" is the terminal's own text colour. */
type Ink = Colour | "plain";

const styleOf = (ink: Ink): Style => (ink === "plain" ? {} : { ink });

/**
 * A tag for a drawing, with the inks of its lines from the top. The drawing has its lines to itself, between the
 * backticks' lines, and a backslash in it is only a backslash.
 */
export function sprite(...inks: Ink[]): (drawing: TemplateStringsArray) => Sprite {
  return ({ raw }) => {
    const indented = raw.join("").split("\n").slice(1, -1);
    const indent = Math.min(...indented.map((line) => line.search(/\S/)));
    const lines = indented.map((line) => line.slice(indent));
    return { lines, width: Math.max(...lines.map((line) => line.length)), styles: inks.map(styleOf) };
  };
}

export const tinted = (drawing: Sprite, ink: Ink): Sprite => ({ ...drawing, styles: [styleOf(ink)] });

/** A copy with each character replaced by what `change` makes of it. */
export function retouched(drawing: Sprite, change: (char: string, x: number, y: number) => string): Sprite {
  const lines = drawing.lines.map((line, y) => Array.from(line, (char, x) => change(char, x, y)).join(""));
  return { ...drawing, lines };
}

/** Pairs of characters, each the other's reflection. */
const REFLECTIONS = "/\\()<>▐▌╭╮╰╯";

function reflection(char: string): string {
  const index = REFLECTIONS.indexOf(char);
  return index < 0 ? char : REFLECTIONS.charAt(index ^ 1);
}

export function mirrored(drawing: Sprite): Sprite {
  const lines = drawing.lines.map((line) => Array.from(line.padEnd(drawing.width), reflection).reverse().join(""));
  return { ...drawing, lines };
}
