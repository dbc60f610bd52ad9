// Runs a program in a real pseudo-terminal, and reads its screen as a terminal emulator shows it.
import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { PROGRAM, scratch } from "./built.ts";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  pageDown: "\x1b[6~",
  f5: "\x1b[15~",
  enter: "\r",
  tab: "\t",
  backspace: "\x7f",
  escape: "\x1b",
  ctrlC: "\x03",
  ctrlR: "\x12",
  ctrlZ: "\x1a",
};

/** Only there to end a wait that can never succeed, with the screen in the message. */
const GIVE_UP_MS = 60_000;

export interface TerminalOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  /** False for a terminal that reports 0x0, as a serial line does. */
  hasSize?: boolean;
}

export class Terminal {
  /** Every byte that the program has written. */
  output = "";
  readonly exited: Promise<number>;
  readonly emulator: xterm.Terminal;
  private readonly pty: ReturnType<typeof spawn>;
  private readonly device: number;
  private readonly watchers = new Set<() => void>();
  private exitCode: number | undefined;

  /** The program is killed when the test ends, if it is still running. */
  constructor(file: string, args: string[], { columns = 80, rows = 24, env, hasSize = true }: TerminalOptions = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const sizeless = ["-c", 'stty rows 0 cols 0; exec "$@"', "sh", file, ...args];
    this.pty = spawn(hasSize ? file : "/bin/sh", hasSize ? args : sizeless, {
      name: "xterm-256color",
      cols: columns,
      rows,
      env: { PATH: process.env.PATH ?? "", LANG: "C.UTF-8", PARLOR_HOME: scratch(), ...env },
    });
    // If the program's end of the terminal closed as it exited, its last output could be lost unread.
    this.device = openSync((this.pty as unknown as { ptsName: string }).ptsName, constants.O_RDWR | constants.O_NOCTTY);
    const notify = () => {
      for (const watcher of this.watchers) watcher();
    };
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, notify);
    });
    this.exited = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) =>
        this.emulator.write("", () => {
          this.exitCode = signal ? 128 + signal : exitCode;
          notify();
          resolve(this.exitCode);
        }),
      );
    });
    onTestFinished(() => {
      this.kill("SIGKILL");
      closeSync(this.device);
    });
  }

  get lines(): string[] {
    const { rows, buffer } = this.emulator;
    return Array.from(
      { length: rows },
      (_, row) => buffer.active.getLine(buffer.active.baseY + row)?.translateToString(true) ?? "",
    );
  }

  get screen(): string {
    return this.lines.join("\n");
  }

  get isFullScreen(): boolean {
    return this.emulator.buffer.active.type === "alternate";
  }

  /** The first cell of `text` on the screen, for its colours. */
  cellOf(text: string) {
    const row = this.lines.findIndex((line) => line.includes(text));
    const { active } = this.emulator.buffer;
    const cell = active.getLine(active.baseY + row)?.getCell(this.lines[row]?.indexOf(text) ?? 0);
    if (row < 0 || !cell) throw new Error(`No "${text}" on:\n${this.screen}`);
    return cell;
  }

  /** Sends all of `keys` in one write. */
  type(keys: string): void {
    this.pty.write(keys);
  }

  /** As a terminal does: marked as a paste only if the program has asked for that. */
  paste(text: string): void {
    this.type(this.emulator.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Tells the program of a size that no real window has, and that the pseudo-terminal's own resize refuses. */
  reportSize(columns: number, rows: number): void {
    execFileSync("stty", ["cols", String(columns), "rows", String(rows)], { stdio: [this.device] });
  }

  kill(signal: NodeJS.Signals): void {
    if (this.exitCode === undefined) this.pty.kill(signal);
  }

  /** Waits until the screen holds some text, matches a pattern or passes a test, and gives the screen. */
  see(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string> {
    const isThere = (screen: string) =>
      typeof wanted === "string"
        ? screen.includes(wanted)
        : wanted instanceof RegExp
          ? wanted.test(screen)
          : wanted(screen);
    return new Promise((resolve, reject) => {
      const check = (isLast = this.exitCode !== undefined) => {
        const { screen } = this;
        const found = isThere(screen);
        if (!found && !isLast) return;
        clearTimeout(timer);
        this.watchers.delete(check);
        if (found) resolve(screen);
        else reject(new Error(`Never saw ${wanted} on:\n${screen}`));
      };
      const timer = setTimeout(() => check(true), GIVE_UP_MS);
      this.watchers.add(check);
      check();
    });
  }

  /** Types, then waits. */
  press(keys: string, wanted: Parameters<Terminal["see"]>[0]): Promise<string> {
    this.type(keys);
    return this.see(wanted);
  }

  /** Waits for a menu that came unasked, such as "Play again?". Its cursor shows once it takes keys. */
  seeMenu(label: string): Promise<string> {
    return this.see((screen) => screen.includes(label) && /[▸>] *\w+ /.test(screen.slice(screen.indexOf(label))));
  }
}

/** The built program, with a data folder of its own unless `env` names one. */
export const parlor = (args: string[], options?: TerminalOptions) =>
  new Terminal(process.execPath, [PROGRAM, ...args], options);
