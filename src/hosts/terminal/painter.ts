import { encode, type Look } from "./ansi.ts";
import { clipped, type Line, lineWidth } from "./line.ts";

export interface Size {
  width: number;
  height: number;
}

const moveTo = (row: number, column = 0): string => `\x1b[${row + 1};${column + 1}H`;

/** The codes that put the cursor on the caret, if the lines have one. */
function caretOf(lines: Line[]): string {
  for (const [row, line] of lines.entries()) {
    const index = line.findIndex((piece) => piece.caret);
    if (index >= 0) return moveTo(row, lineWidth(line.slice(0, index)));
  }
  return "";
}

/** Remembers what is on the screen, so as to write only the lines that differ. */
export class Painter {
  private rows: string[] | undefined;
  private caret = "";

  constructor(private readonly look: Look) {}

  /** The screen may hold anything now, so the next frame is written whole. */
  forget(): void {
    this.rows = undefined;
  }

  /** What to write to show `lines`: nothing, if they are there already. */
  changesFor(lines: Line[], { width, height }: Size): string {
    const rows = Array.from({ length: Math.max(1, height) }, (_, row) =>
      encode(clipped(lines[row] ?? [], width), this.look),
    );
    const caret = caretOf(lines);
    // A row is erased before it is written: erasing after a full row would take its last character.
    const changes = rows.map((text, row) => (text === (this.rows?.[row] ?? "") ? "" : `${moveTo(row)}\x1b[K${text}`));
    const output = (this.rows ? "" : "\x1b[?25l\x1b[2J") + changes.join("");
    if (output === "" && caret === this.caret) return "";
    const hide = this.caret ? "\x1b[?25l" : "";
    [this.rows, this.caret] = [rows, caret];
    return hide + output + (caret && `${caret}\x1b[?25h`);
  }
}
