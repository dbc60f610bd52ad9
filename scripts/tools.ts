import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A program that tests and scripts need, but Parlor does not. */
interface Tool {
  /** What it may be called on PATH. */
  names: string[];
  /** The environment variable that gives its path instead. */
  setting: string;
  debian: string[];
}

export const CHROMIUM: Tool = {
  names: ["chromium", "chromium-browser", "google-chrome"],
  setting: "CHROMIUM",
  debian: ["chromium", "fonts-dejavu-core"],
};

export const REDIS: Tool = { names: ["redis-server"], setting: "REDIS_SERVER", debian: ["redis-server"] };

export const TOOLS = [CHROMIUM, REDIS];

export function findTool({ names, setting }: Tool): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env[setting] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
