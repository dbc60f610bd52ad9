import { closeSync, constants, fstatSync, openSync, readSync, statSync, writeSync } from "node:fs";
import type { News } from "./room-store.ts";

const NEWLINE = 10;
const FRAME = /^\[(\d+),"([^"]*)",(.*)\]$/s;
const { O_APPEND, O_CREAT, O_RDWR } = constants;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * One room's file. Each line is `[place, writer, entry]`, and counts only if it is the first whole line to claim its
 * place. So two programs may append at once without a lock, and a line that a crash left torn harms nothing.
 */
export class RoomFile {
  /** How many bytes have been read, and how many lines that count were in them. */
  private read = { bytes: 0, lines: 0 };

  constructor(
    private readonly path: string,
    private readonly writer: string,
  ) {}

  get hasNews(): boolean {
    return this.size !== this.read.bytes;
  }

  takeNews(): News {
    const { size } = this;
    if (size < this.read.bytes) this.read = { bytes: 0, lines: 0 };
    const isWhole = this.read.lines === 0;
    if (size === this.read.bytes) return { lines: [], isWhole };
    const { frames, bytes } = this.using(O_RDWR, (file) => this.unread(file));
    this.read = { bytes, lines: this.read.lines + frames.length };
    return { lines: frames.map(({ line }) => line), isWhole };
  }

  /** `before` runs once the line is about to be written. */
  append(line: string, before: () => void): boolean {
    if (this.size < this.read.bytes) return false;
    return this.using(O_RDWR | O_APPEND | O_CREAT, (file) => {
      const { bytes, lines } = this.read;
      const isTidy = fstatSync(file).size === bytes;
      if (!isTidy && this.unread(file).frames.length > 0) return false;
      before();
      const frame = Buffer.from(`${isTidy ? "" : "\n"}[${lines},"${this.writer}",${line}]\n`);
      if (writeSync(file, frame) < frame.length) throw new Error("the disk is full");
      const end = fstatSync(file).size === bytes + frame.length ? bytes + frame.length : this.endIfWon(file, line);
      if (end !== undefined) this.read = { bytes: end, lines: lines + 1 };
      return end !== undefined;
    });
  }

  private get size(): number {
    return statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }

  private endIfWon(file: number, line: string): number | undefined {
    const [first] = this.unread(file).frames;
    return first?.writer === this.writer && first.line === line ? first.end : undefined;
  }

  /** The lines that count after those that have been read, and where the last whole line ends. */
  private unread(file: number) {
    const { bytes, lines } = this.read;
    const tail = Buffer.alloc(Math.max(0, fstatSync(file).size - bytes));
    readSync(file, tail, 0, tail.length, bytes);
    const frames: { writer: string; line: string; end: number }[] = [];
    let start = 0;
    for (let end = tail.indexOf(NEWLINE); end >= 0; end = tail.indexOf(NEWLINE, start)) {
      const [, place, writer = "", line = ""] = FRAME.exec(tail.toString("utf8", start, end)) ?? [];
      start = end + 1;
      if (Number(place) === lines + frames.length && isJson(line)) frames.push({ writer, line, end: bytes + start });
    }
    return { frames, bytes: bytes + start };
  }

  private using<T>(flags: number, action: (file: number) => T): T {
    const file = openSync(this.path, flags, 0o600);
    try {
      return action(file);
    } finally {
      closeSync(file);
    }
  }
}
