import { mapped, type Row, share, wordCount } from "../reading.ts";
import { WIDE_SPACE } from "./rows.ts";

const isLoose = (cell: string): boolean => cell.startsWith(" ");

/**
 * Quizlet and people write no quotes, so a clue may have the separator in it: "cat,small, furry pet".
 * Joins such cells up again, going by how wide the rows of `sample` are.
 */
export function rejoined(rows: Iterable<Row>, sample: readonly Row[], separator: string): Iterable<Row> {
  const split = sample.map(({ cells }) => cells).filter((cells) => cells.length > 1);
  if (["\t", "|", WIDE_SPACE].includes(separator) || split.length === 0) return rows;
  const spaced = separator === " ";
  const tight = !spaced && separator.length === 1 && share(split, (cells) => isLoose(cells[1] ?? "")) < 0.5;
  const widths = split
    .map((cells) => (tight ? cells.filter((cell) => !isLoose(cell)) : cells).length)
    .sort((a, b) => a - b);
  const [narrow = 2, usual = 2, wide = 2] = [0.1, 0.5, 1].map((part) => widths[Math.floor((widths.length - 1) * part)]);
  // Long rows of single words are a wrapped list, whose last line is short.
  if (separator === "," && !tight && usual >= 5 && share(split.flat(), (cell) => wordCount(cell) === 1) > 0.7)
    return rows;
  const width = spaced && wide > narrow ? 2 : Math.max(2, tight ? wide : narrow);
  return mapped(rows, (row) => {
    let extra = row.cells.length - width;
    if (extra <= 0) return row;
    const cells: string[] = [];
    for (const cell of row.cells) {
      const joins = extra > 0 && cells.length > 0 && (tight ? isLoose(cell) : cells.length === width);
      if (joins) extra--;
      cells.push(joins ? `${cells.pop()}${separator}${cell}` : cell);
    }
    return { line: row.line, cells };
  });
}
