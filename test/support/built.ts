import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const DIST = resolve(process.env.PARLOR_DIST ?? "dist");
export const PROGRAM = join(DIST, "parlor.cjs");

/** A new, empty folder. The test run's temporary folder is removed when it ends. */
export const scratch = () => mkdtempSync(join(tmpdir(), "parlor-"));
