import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The one on the PATH, since Playwright's own is not installed. */
export function launchChromium(): Promise<Browser> {
  const name = process.platform === "win32" ? "chromium.exe" : "chromium";
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return chromium.launch({ executablePath: candidates.find(existsSync) });
}
