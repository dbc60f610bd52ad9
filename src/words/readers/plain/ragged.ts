import { mapped, type Row, share } from "../reading.ts";

const isLoose = (cell: string): boolean => cell.startsWith(" ");

/**
 * Quizlet and people write no quotes, so a clue may have the separator in it: "cat,small, furry pet".
 * Joins such cells up again, going by how wide the rows of `sample` are.
 */
export function rejoined(rows: Iterable<Row>, sample: readonly Row[], separator: string): Iterable<Row> {
  const split = sample.map(({ cells }) => cells).filter((cells) => cells.length > 1);
  if (!separator.trim() || separator === "|" || split.length === 0) return rows;
  const tight = separator.length === 1 && share(split, (cells) => isLoose(cells[1] ?? "")) < 0.5;
  const widths = split
    .map((cells) => (tight ? cells.filter((cell) => !isLoose(cell)) : cells).length)
    .sort((a, b) => a - b);
  const width = Math.max(2, (tight ? widths.at(-1) : widths[Math.floor(widths.length / 10)]) ?? 0);
  // Long rows of single words are a wrapped list, whose last line is short.
  if (!tight && (widths[widths.length >> 1] ?? 0) >= 5) return rows;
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
