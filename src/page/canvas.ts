/** Those of the 16 terminal colours that read on light and dark backgrounds alike, and two that need a paper. */
export type Colour = "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "grey" | "black" | "white";

export interface Style {
  ink?: Colour;
  paper?: Colour;
  bold?: boolean;
  inverse?: boolean;
}

export interface Cell {
  /** One character, one column wide. */
  char: string;
  style: Style;
}

const BLANK: Cell = { char: " ", style: {} };

/** A rectangle of characters to draw a picture on. Whatever falls outside it is clipped. */
export class Canvas {
  readonly rows: Cell[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
  }

  /** Writes one line of text, spaces included. */
  write(x: number, y: number, text: string, style: Style = {}): void {
    const row = this.rows[y];
    if (!row) return;
    let column = x;
    for (const char of text) {
      if (column >= 0 && column < this.width) row[column] = { char, style };
      column++;
    }
  }

  /** Draws a figure over what is there. The spaces before and after each line let the background through. */
  stamp(x: number, y: number, lines: readonly string[], style: Style = {}): void {
    lines.forEach((line, down) => {
      this.write(x + line.length - line.trimStart().length, y + down, line.trim(), style);
    });
  }
}
