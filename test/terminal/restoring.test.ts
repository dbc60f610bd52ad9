import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { PROGRAM, scratch } from "../support/built.ts";
import { KEYS, parlor, Terminal } from "../support/terminal.ts";
import { expectNothingSpent, lemonade, tiles } from "./playing.ts";

const GAME = [PROGRAM, "hangman", "--word", "lemonade"];

/** Plays under a shell that then reports the exit code, whether the modes are as they were, and the next line typed. */
async function underShell(preload = "") {
  const folder = scratch();
  const [script, pidFile] = [join(folder, "preload.cjs"), join(folder, "pid")];
  writeFileSync(script, `require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); ${preload}`);
  const report = `before=$(stty -g); echo earlier output; "$@"; code=$?
    [ "$before" = "$(stty -g)" ] && echo "exit $code, same modes" || echo "exit $code, other modes"
    read line; echo "next line: [$line]"`;
  const terminal = new Terminal("/bin/sh", ["-c", report, "sh", process.execPath, "-r", script, ...GAME]);
  await terminal.see("Esc leave");
  return { terminal, pid: Number(readFileSync(pidFile, "utf8")) };
}

async function expectRestored(terminal: Terminal, code: number) {
  const screen = await terminal.see(/exit \d+, \w+ modes/);
  expect(screen).toContain(`exit ${code}, same modes`);
  expect(screen).toContain("earlier output");
  expect(terminal.isFullScreen).toBe(false);
  expect(terminal.emulator.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
  expect(terminal.output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(terminal.output.lastIndexOf("\x1b[?25l"));
  expect(await terminal.press("ok\r", /next line: \[.*\]/)).toContain("[ok]");
}

test.each([
  ["Esc", KEYS.escape, 0],
  ["Ctrl+C", KEYS.ctrlC, 130],
  ["Ctrl+C in a paste that never ends", `\x1b[200~abc${KEYS.ctrlC}`, 130],
])("%s restores the terminal, and leaves nothing of a paste for the shell", async (_name, keys, code) => {
  const { terminal } = await underShell();
  terminal.paste("abc\nq");
  await terminal.see("A paste does nothing");
  terminal.type(keys);
  await expectRestored(terminal, code);
});

test.each([
  ["SIGTERM", 143],
  ["SIGHUP", 129],
  ["SIGINT", 130],
] as const)("%s restores the terminal", async (signal, code) => {
  const { terminal, pid } = await underShell();
  process.kill(pid, signal);
  await expectRestored(terminal, code);
});

test.each([
  ["thrown error", `throw new Error("a planted fault")`],
  ["rejected promise", `Promise.reject(new Error("a planted fault"))`],
])("a %s restores the terminal before its message", async (_name, fault) => {
  const { terminal, pid } = await underShell(`process.on("SIGUSR2", () => {\n${fault};\n});`);
  process.kill(pid, "SIGUSR2");
  await expectRestored(terminal, 1);
  expect(terminal.output.indexOf("a planted fault")).toBeGreaterThan(terminal.output.lastIndexOf("\x1b[?1049l"));
});

test("a closed window ends the program", async () => {
  const done = join(scratch(), "done");
  // The subshell outlives the shell that owns the terminal, to record the exit.
  const script = `(trap "" HUP; "$@" < /dev/tty; echo $? > "${done}") & wait`;
  const terminal = new Terminal("/bin/sh", ["-c", script, "sh", process.execPath, ...GAME]);
  await terminal.see("Esc leave");
  terminal.kill("SIGKILL");
  await vi.waitFor(() => expect(readFileSync(done, "utf8")).toMatch(/^(0|129)\n/), { timeout: 60_000 });
});

test("Ctrl+Z gives the shell its terminal; after fg the picture is back and t is a guess", async () => {
  const shell = new Terminal("bash", ["--norc", "--noprofile", "-i"], { env: { PS1: "ready> ", HISTFILE: "" } });
  await shell.see("ready>");
  await shell.press(`"${[process.execPath, ...GAME].join('" "')}"\r`, "Esc leave");
  await shell.press("e", tiles("_e_____e"));
  for (const guess of "tz") {
    await shell.press(KEYS.ctrlZ, (screen) => !shell.isFullScreen && /Stopped[\s\S]*ready> *\n*$/.test(screen));
    await shell.press("clear; fg\r", tiles("_e_____e"));
    await shell.press(guess, `No ${guess}`);
  }
  await shell.press(KEYS.escape, () => !shell.isFullScreen);
});

test("Ctrl+Z with no shell to return to plays on", async () => {
  const terminal = await lemonade();
  terminal.type(KEYS.ctrlZ);
  await expectNothingSpent(terminal);
});

test("a guess that came with Ctrl+C is saved", async () => {
  const env = { PARLOR_HOME: scratch() };
  const terminal = await lemonade([], { env });
  terminal.type(`em${KEYS.ctrlC}`);
  expect(await terminal.exited).toBe(130);
  await parlor(["resume"], { env }).see(tiles("_em____e"));
});

test("the last page of --rounds stays on the main screen", async () => {
  const terminal = await lemonade(["--rounds", "1"]);
  terminal.type("lemonad");
  expect(await terminal.exited).toBe(0);
  expect(terminal.isFullScreen).toBe(false);
  expect(terminal.screen).toMatch(tiles("lemonade"));
  expect(terminal.screen).toContain("You win");
});

test("a note that no page showed is printed, without taking the screen", async () => {
  const terminal = parlor(["resume"]);
  await terminal.exited;
  expect(terminal.screen).toContain("no unfinished game");
  expect(terminal.output).not.toContain("\x1b[?1049h");
});
