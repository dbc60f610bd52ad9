// Builds the program and the site into dist, or into PARLOR_DIST.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { noticesOf } from "./build/notices.ts";
import { buildProgram } from "./build/program.ts";
import { buildSite } from "./build/site.ts";

const dist = process.env.PARLOR_DIST ?? "dist";

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist, { recursive: true });
const [program, site] = [await buildProgram(dist), await buildSite(join(dist, "site"))];
writeFileSync(join(dist, "NOTICES.txt"), noticesOf([program, site]));
// The site is put on a host by itself, so it carries its own.
writeFileSync(join(dist, "site", "NOTICES.txt"), noticesOf([site]));
