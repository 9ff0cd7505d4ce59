// The real `labgrade review`, and a Chromium to use it with.
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { labgrade } from "../support/cli.ts";
import { leftovers } from "../support/leftovers.ts";

/** It runs until the test ends. */
export async function serve(out, ...flags) {
  const server = labgrade(["review", out, "--sandbox", "none", ...flags]);
  const kill = async () => {
    server.kill("SIGKILL");
    await server;
  };
  onTestFinished(kill);
  const ended = server.then(({ all }) => Promise.reject(new Error(`review has ended: ${all}`)));
  const printed = String(await Promise.race([once(server.stdout, "data"), ended]));
  return { address: printed.split("\n")[0], printed, kill };
}

let browser = null;

function launch() {
  leftovers.push(() => {
    browser.then((one) => one.close());
    browser = null;
  });
  return launchChromium();
}

/** A tab at laptop size. An error in the page, or a request to anywhere else, fails the test. */
export async function open(address, hash = "", options = {}) {
  browser ??= launch();
  const context = await (await browser).newContext({ viewport: { width: 1366, height: 768 }, ...options });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("dialog", (dialog) => faults.push(`A script has run: ${dialog.message()}`) && dialog.dismiss());
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && new URL(url).origin !== new URL(address).origin) faults.push(url);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const page = await context.newPage();
  const settled = () => page.locator("body[aria-busy=false]").waitFor();
  const tab = {
    page,
    settled,
    text: (selector) => page.locator(selector).innerText(),
    texts: (selector) => page.locator(selector).allInnerTexts(),
    status: () => page.getByRole("status").innerText(),
    /** Each key as soon as the last, as a fast typist would. */
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await settled();
    },
    type: (text) => page.keyboard.type(text),
    /** Goes by the Tab key to the link or button whose text starts so, and presses Enter. */
    async choose(text) {
      const focused = () =>
        page.evaluate(() => document.activeElement.closest("a, button")?.textContent ?? "");
      for (let left = 80; !(await focused()).replace(/^[!✓]\s*/, "").startsWith(text); left--) {
        if (left === 0) throw new Error(`The Tab key does not reach "${text}".`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
      await tab.drawn();
    },
    async go(to) {
      await page.goto(address + to);
      await tab.drawn();
    },
    /** A change of the address reaches the page a moment later. */
    async drawn() {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      await settled();
    },
    async mark(...marks) {
      await tab.press("m");
      for (const [index, mark] of marks.entries()) {
        await tab.type(mark);
        await tab.press(index < marks.length - 1 ? "Tab" : "Enter");
      }
    },
    async comment(text, deduction = "") {
      await tab.press("c");
      await tab.type(text);
      await tab.press("Tab");
      await tab.type(deduction);
      await tab.press("Enter");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    marks: () => page.locator(".marks > .field input").evaluateAll((all) => all.map(({ value }) => value)),
    async finish() {
      await tab.choose("Finish");
      await tab.choose("Write the files");
    },
  };
  await tab.go(hash);
  return tab;
}
