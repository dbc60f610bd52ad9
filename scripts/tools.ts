import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A program that tests and scripts need, but Parlor does not. */
interface Tool {
  /** What it may be called on PATH. */
  names: string[];
  /** The environment variable that gives its path instead. */
  setting: string;
  debian: string[];
}

export const CHROMIUM: Tool = {
  names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"],
  setting: "CHROMIUM",
  debian: ["chromium", "fonts-dejavu-core"],
};

/** The address bar's pop-ups cost more to start, in each new window, than a whole game does. */
const COSTLY = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";
/** Our list of features replaces Playwright's, so it repeats those that call out or hold back input. */
const MEDDLING =
  "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying," +
  "OptimizationHints,PaintHolding,PreconnectToSearch,SkipListAccountsWithoutGaiaCookies";
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--disable-features=${COSTLY},${MEDDLING}`,
];

export const REDIS: Tool = { names: ["redis-server"], setting: "REDIS_SERVER", debian: ["redis-server"] };

export const TOOLS = [CHROMIUM, REDIS];

export function findTool({ names, setting }: Tool): string | undefined {
  const given = process.env[setting];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (given ? [given] : names.flatMap((name) => folders.map((folder) => join(folder, name)))).find(existsSync);
}

export const howToGet = ({ names: [name], setting }: Tool): string =>
  `${name} was not found. Install it (on Debian: apt-get install ${name}), or set ${setting} to its path.`;
