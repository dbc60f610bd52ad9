import { randomBytes } from "node:crypto";
import { accessSync, constants, type FSWatcher, watch } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Store } from "../records/store.ts";
import { fileStore, makeFolder } from "./files.ts";
import { RoomFile } from "./room-file.ts";
import { KEPT_RESULTS, type RoomLog, type RoomStore, StoreDown } from "./room-store.ts";

const RESULTS = "server-results";
const EXTENSION = ".jsonl";
const SWEEP_MS = 60_000;

async function attempt<T>(action: () => T): Promise<T> {
  try {
    return action();
  } catch (error) {
    throw new StoreDown(error instanceof Error ? error.message : String(error));
  }
}

function isProcess(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A file for each room, under rooms/ in a data folder. */
class RoomFolder implements RoomStore {
  readonly server = `${process.pid}-${randomBytes(6).toString("hex")}`;
  private readonly scores: Store;
  private readonly readers = new Map<string, () => void>();
  private readonly watcher: FSWatcher | undefined;
  private readonly sweeper: NodeJS.Timeout;

  constructor(
    readonly place: string,
    home: string,
    private readonly idleMs: number,
  ) {
    this.scores = fileStore(home);
    this.watcher = this.watchOthers();
    this.sweeper = setInterval(() => this.sweep(), Math.min(idleMs, SWEEP_MS));
  }

  async open(code: string, onNews: () => void): Promise<RoomLog> {
    const file = new RoomFile(join(this.place, code + EXTENSION), this.server);
    this.readers.set(code, () => file.hasNews && onNews());
    return {
      read: () => attempt(() => file.takeNews()),
      // The result goes first: after a crash between the two the move is sent again, and a result counts once.
      append: (line, result) => attempt(() => file.append(line, () => result && this.scores.append(RESULTS, result))),
      close: () => this.readers.delete(code),
    };
  }

  results(): Promise<string[]> {
    return attempt(() => {
      const latest: string[] = [];
      for (const line of this.scores.lines(RESULTS)) if (latest.push(line) === KEPT_RESULTS) break;
      return latest.reverse();
    });
  }

  /** In a container, a server that is started again may have the same process id as before. */
  async isRunning(server: string): Promise<boolean> {
    const pid = Number.parseInt(server, 10);
    return pid === process.pid ? server === this.server : isProcess(pid);
  }

  check(): Promise<void> {
    return attempt(() => accessSync(this.place, constants.W_OK));
  }

  async close(): Promise<void> {
    this.watcher?.close();
    clearInterval(this.sweeper);
  }

  /** Only a second server on this folder needs it, so a system that cannot watch is no fault. */
  private watchOthers(): FSWatcher | undefined {
    const hear = (name: string | null): Promise<void> =>
      attempt(() => this.readers.get(basename(name ?? "", EXTENSION))?.()).catch(() => {});
    try {
      return watch(this.place, (_event, name) => hear(name)).on("error", () => {});
    } catch {
      return undefined;
    }
  }

  /** What cannot be removed now is tried again at the next sweep. */
  private async sweep(): Promise<void> {
    for (const name of await readdir(this.place).catch(() => [])) {
      const path = join(this.place, name);
      await stat(path)
        .then(({ mtimeMs }) => (name.endsWith(EXTENSION) && Date.now() - mtimeMs > this.idleMs ? rm(path) : undefined))
        .catch(() => {});
    }
  }
}

export function openRoomFolder(home: string, idleMs: number): Promise<RoomStore> {
  const place = join(home, "rooms");
  return attempt(() => {
    makeFolder(place);
    accessSync(place, constants.W_OK);
    return new RoomFolder(place, home, idleMs);
  });
}
