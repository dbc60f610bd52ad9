import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type Metafile, transform } from "esbuild";

const PROGRAM = "parlor.cjs";

/**
 * esbuild splits only ES modules, but Node starts CommonJS faster. So the program is split as the one and then
 * turned into the other, and a command loads only the chunks that it needs.
 */
export async function buildProgram(outdir: string): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    entryPoints: { parlor: "src/cli/main.ts" },
    outdir,
    outExtension: { ".js": ".cjs" },
    platform: "node",
    target: "node20",
    format: "esm",
    bundle: true,
    splitting: true,
    metafile: true,
    write: false,
    // Only a browser asks for the first; the others are optional add-ons of bundled packages.
    external: ["*.svg.tsx", "bufferutil", "utf-8-validate", "@node-rs/xxhash", "@aws-sdk/*", "@opentelemetry/*"],
  });
  for (const { path, text } of outputFiles) {
    const name = basename(path);
    const { code } = await transform(text, {
      format: "cjs",
      target: "node20",
      supported: { "dynamic-import": false },
      minify: true,
      legalComments: "none",
      banner: `${name === PROGRAM ? "#!/usr/bin/env node\n" : ""}"use strict";`,
    });
    writeFileSync(join(outdir, name), code, { mode: name === PROGRAM ? 0o755 : 0o644 });
  }
  return metafile;
}
