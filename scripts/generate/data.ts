import { readdirSync, readFileSync } from "node:fs";

/** The text of each file in a folder of `data`, in name order. */
export function dataFolder(folder: string): string[] {
  return readdirSync(`data/${folder}`)
    .sort()
    .map((name) => readFileSync(`data/${folder}/${name}`, "utf8"));
}
