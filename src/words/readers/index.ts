import { ok, type Result, refuse } from "../../engine/result.ts";
import { hasLetter } from "../letters.ts";
import { cleanText } from "../text.ts";
import type { ReadOptions, WordList } from "./list.ts";

export async function readList(bytes: Uint8Array, options: ReadOptions = {}): Promise<Result<WordList>> {
  const encoding = options.encoding ?? "utf-8";
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  const entries = [...new Set(lines.map(cleanText))]
    .filter(hasLetter)
    .map((answer) => ({ answer, clue: "", theme: "" }));
  if (entries.length === 0) return refuse("The list has no words in it.");
  return ok({ entries, skipped: [], format: "lines", encoding, lang: "", columns: "", warnings: [] });
}
