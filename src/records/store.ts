/**
 * Named journals of lines, such as "results" or "matches/ID", which are only ever added to, or removed whole.
 * Several programs or tabs may use one store at once. A method that fails throws an error whose message says why.
 */
export interface Store {
  /** Where it is, for messages. */
  readonly place: string;
  /** Adds a whole line, never mixed up with another writer's. Every reader sees the lines in the same order. */
  append(journal: string, line: string): void;
  /** Newest first, and read only as far as they are asked for. A journal that does not exist has none. */
  lines(journal: string): Iterable<string>;
  /** The names, without the folder, of the journals in `folder`. The one written last comes first. */
  list(folder: string): string[];
  remove(journal: string): void;
}
