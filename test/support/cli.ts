import { spawn } from "node:child_process";
import { PROGRAM, scratch } from "./built.ts";

/**
 * Starts the built program on pipes, so in line mode, with a data folder of its own unless it is given `home`.
 * `until` waits for output that has not been waited for before, and gives the match.
 */
export function start(args, { home = scratch(), env = {}, node = [], program = PROGRAM, ...options } = {}) {
  const child = spawn(process.execPath, [...node, program, ...args], {
    env: { PATH: process.env.PATH, USER: "Ana", PARLOR_HOME: home, ...env },
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  // The program may rightly exit before it has read everything.
  child.stdin.on("error", () => {});
  const exited = new Promise((resolve) => child.on("close", (code) => resolve({ code, home, ...output })));
  let seen = 0;
  return {
    child,
    output,
    exited,
    type: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join("")),
    async until(pattern) {
      for (let hasExited = false; ; ) {
        const match = new RegExp(pattern).exec(output.stdout.slice(seen));
        if (match) {
          seen += match.index + match[0].length;
          return match;
        }
        if (hasExited) throw new Error(`It exited without printing ${pattern}:\n${output.stdout}${output.stderr}`);
        hasExited = await Promise.race([exited, new Promise((resolve) => child.stdout.once("data", () => resolve()))]);
      }
    },
  };
}

/** Runs the built program to its end on these lines of input. */
export function run(args, lines = [], options = {}) {
  const program = start(args, options);
  program.type(...lines);
  program.child.stdin.end();
  return program.exited;
}
