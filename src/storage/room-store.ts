/** What has been added to a log. With `isWhole`, the lines are all of it, and replace whatever was read before. */
export interface News {
  lines: string[];
  isWhole: boolean;
}

/** One reader's place in a room's log, which is lines of JSON. Its calls must not overlap. */
export interface RoomLog {
  /** The lines that this reader has neither read nor written. A room that does not exist is a whole log of none. */
  read(): Promise<News>;
  /**
   * Adds a line, but only if there is nothing left to read; of writers who race, one succeeds. It resolves once the
   * line would outlive this process. A `result` is added to the scores along with it.
   */
  append(line: string, result?: string): Promise<boolean>;
  close(): void;
}

/** Where servers keep their rooms. A method that cannot reach it rejects with `StoreDown`. */
export interface RoomStore {
  /** Where it is, for logs. It holds no password. */
  readonly place: string;
  /** This server's name among those that share the store. It is new at each start. */
  readonly server: string;
  /** `onNews` is called when there may be something to read. A log expires when nothing is added for the idle time. */
  open(code: string, onNews: () => void): Promise<RoomLog>;
  /** The latest `KEPT_RESULTS`, oldest first. */
  results(): Promise<string[]>;
  isRunning(server: string): Promise<boolean>;
  /** Resolves if rooms can be kept now. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export const KEPT_RESULTS = 100_000;

export class StoreDown extends Error {}
