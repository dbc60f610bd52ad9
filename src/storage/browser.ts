import type { Store } from "../records/store.ts";

/** The journal, the line's number and its writer. Other programs may keep keys of their own on the same origin. */
const KEY = /^parlor\/(.+)#(\d+)\.\w+$/;
const DIGITS = 10;

interface Line {
  key: string;
  journal: string;
  number: number;
}

function plainly(error: unknown): Error {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  return new Error(isFull ? "It is full." : "The browser's settings block it.", { cause: error });
}

/**
 * Journals in `localStorage`. Tabs see each other's writes late and cannot lock, so no key is ever written twice:
 * each line has its own, numbered after every line in sight and signed by its writer to settle a tie.
 */
export class BrowserStore implements Store {
  readonly place = "this browser's storage";

  /** `open` is called at each use, since merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly open: () => Storage,
    private readonly writer: string,
  ) {}

  append(journal: string, line: string): void {
    const number = String((this.index()[0]?.number ?? 0) + 1).padStart(DIGITS, "0");
    this.use((storage) => storage.setItem(`parlor/${journal}#${number}.${this.writer}`, line));
  }

  *lines(journal: string): Iterable<string> {
    for (const key of this.keysOf(journal)) {
      const line = this.use((storage) => storage.getItem(key));
      if (line !== null) yield line;
    }
  }

  list(folder: string): string[] {
    const prefix = `${folder}/`;
    const journals = new Set(this.index().map(({ journal }) => journal));
    return [...journals].filter((journal) => journal.startsWith(prefix)).map((journal) => journal.slice(prefix.length));
  }

  remove(journal: string): void {
    for (const key of this.keysOf(journal)) this.use((storage) => storage.removeItem(key));
  }

  private keysOf(journal: string): string[] {
    return this.index().flatMap((line) => (line.journal === journal ? [line.key] : []));
  }

  /** The lines of all journals, newest first. */
  private index(): Line[] {
    const lines = this.use(Object.keys).flatMap((key) => {
      const [, journal, number] = KEY.exec(key) ?? [];
      return journal ? [{ key, journal, number: Number(number) }] : [];
    });
    return lines.sort((a, b) => b.number - a.number || (a.key < b.key ? 1 : -1));
  }

  private use<T>(action: (storage: Storage) => T): T {
    try {
      return action(this.open());
    } catch (error) {
      throw plainly(error);
    }
  }
}
