import type { Block } from "../page/blocks.ts";
import type { WordList } from "../words/readers/list.ts";
import { previewOf } from "../words/readers/preview.ts";
import { capitalised, cleanText, grouped } from "../words/text.ts";

/** What was found in a list. At most `mostRows` of its themes, and of its skipped rows, are shown. */
export function previewBlocks(list: WordList, mostRows = Number.POSITIVE_INFINITY): Block[] {
  const { facts, themes, first } = previewOf(list);
  const fields = (["answer", "clue", "theme"] as const).filter((field) => first.some((entry) => entry[field]));
  const table = (caption: string, head: string[], rows: string[][]): Block[] => {
    const cut = rows.length > mostRows ? ` (the first ${mostRows} of ${grouped(rows.length)})` : "";
    return rows.length > 0 ? [{ kind: "table", caption: caption + cut, head, rows: rows.slice(0, mostRows) }] : [];
  };
  return [
    { kind: "facts", facts: facts.map(([label, value]) => ({ label, value })) },
    ...(list.warnings.length > 0 ? [{ kind: "text" as const, paragraphs: list.warnings }] : []),
    ...table(
      "First entries",
      fields.map(capitalised),
      first.map((entry) => fields.map((field) => entry[field])),
    ),
    ...table(
      "Themes",
      ["Theme", "Entries"],
      themes.map(([name, count]) => [name, grouped(count)]),
    ),
    ...table(
      "Skipped",
      ["Line", "Reason", "Text"],
      list.skipped.map(({ line, reason, text }) => [String(line), reason, cleanText(text)]),
    ),
  ];
}
