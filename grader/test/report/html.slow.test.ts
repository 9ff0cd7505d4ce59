import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, it } from "vitest";
import { once, range } from "../../src/base/collections.ts";
import { html, page } from "../../src/report/html/page.ts";
import { renderHtml } from "../../src/report/html/report.ts";
import { launchChromium } from "../support/browser.ts";
import { folderWith } from "../support/folders.ts";
import { check, judgeMadeUp } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { checkWith, gradeMarkup, LABS, labWith, MARKUP, reportOf } from "./samples.ts";

const inChromium = itWith("chromium");
let browser = null;
afterAll(() => browser?.close());

async function open(text, options = {}) {
  browser ??= await launchChromium();
  const tab = await browser.newPage({ offline: true, ...options });
  const [requests, complaints] = [[], []];
  tab.on("request", (request) => requests.push(request.url()));
  tab.on("console", (message) => complaints.push(message.text()));
  const url = pathToFileURL(join(folderWith({ "report.html": text }), "report.html")).href;
  await tab.goto(url);
  return { tab, url, requests, complaints };
}

const styleOf = (locator, property) =>
  locator.first().evaluate((element, name) => getComputedStyle(element)[name], property);

const markupPage = once(async () => (await gradeMarkup("html")).text);

/** Every kind of evidence, with this text wherever a student or an author has a say. */
function reportFilledWith(text) {
  const finding = {
    message: text,
    dialogue: [
      { number: 1, printed: text },
      { number: 9, printed: text, typed: text, mark: { column: text.length - 3, length: 3, note: text } },
    ],
    expected: [text, `{{${text}}}`],
    input: [text],
    chart: [{ label: text, expected: 0.5, observed: 0.25 }],
    code: { file: text, line: 1, lines: [{ number: 1, text }] },
    transcript: text,
  };
  const failed = checkWith("all", "failed", 0, 1, { title: text, hint: text, findings: [finding, finding] });
  const lab = labWith("filled", [failed], { title: text, entry: text, message: text });
  return {
    ...reportOf(lab, ...Object.values(LABS)),
    skipped: [{ path: text, reason: text }],
    unclaimed: [text],
  };
}

it("escapes values, nests templates and drops what is absent", () => {
  const list = html`<ul>${["<a>", 0, false, null].map((item) => html`<li>${item}</li>`)}</ul>`;
  expect(String(list)).toBe("<ul><li>&lt;a&gt;</li><li>0</li><li></li><li></li></ul>");
});

inChromium("shows a failing dialogue beside the expected one, with the difference marked", async () => {
  const { tab } = await open(await markupPage());
  const [actual, expected] = await tab.locator(".pair figure").all();
  expect(await actual.locator(".line").allTextContents()).toEqual(["Name? Ada⏎", ...MARKUP]);
  expect(await actual.locator("mark").textContent()).toBe(MARKUP[0].split(" ")[0]);
  expect(await expected.textContent()).toContain("Hello, Ada!");
  const [left, right] = [await actual.boundingBox(), await expected.boundingBox()];
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width);
  expect(await tab.locator(".hint").textContent()).toContain("Greet by name.");
  expect(await tab.locator("header").textContent()).toContain(
    "0.25 earned · 2 not earned · 1.25 to be marked",
  );
});

inChromium("keeps markup as text everywhere, and loads nothing", async () => {
  const text = MARKUP.join(" ");
  const { tab, url, requests, complaints } = await open(
    renderHtml(reportFilledWith(text), { heading: text }),
  );
  expect(await tab.locator("script, img, b").count()).toBe(0);
  expect(await tab.locator("h1").textContent()).toBe(text);
  expect(await tab.title()).toContain("<script>");
  expect({ requests, complaints }).toEqual({ requests: [url], complaints: [] });
});

inChromium("would obey no script or style that slipped through", async () => {
  const body = html`<p style="display: none">Seen</p><script>document.title = "ran";</script>`;
  const { tab } = await open(page("Title", body));
  expect(await tab.title()).toBe("Title");
  expect(await tab.getByText("Seen").isVisible()).toBe(true);
});

inChromium("fits a phone, with the mark in sight, however long the lines", async () => {
  const long = "W".repeat(160);
  const viewport = { width: 320, height: 640 };
  const { tab } = await open(renderHtml(reportFilledWith(long), { heading: long }), { viewport });
  for (const summary of await tab.locator("summary").all()) await summary.click();
  expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  for (const selector of ["mark", ".line kbd", ".chart"]) {
    const { x, width } = await tab.locator(selector).first().boundingBox();
    expect(x + width, selector).toBeLessThan(viewport.width);
  }
});

for (const colorScheme of ["light", "dark"]) {
  inChromium(`has text of enough contrast in ${colorScheme} mode`, async () => {
    const { tab } = await open(renderHtml(reportFilledWith("some text")), { colorScheme });
    const pairs = await tab.locator("main *").evaluateAll((elements) => {
      const behind = (element) => {
        const { backgroundColor } = getComputedStyle(element);
        return backgroundColor.startsWith("rgba") ? behind(element.parentElement) : backgroundColor;
      };
      const withText = elements.filter(({ textContent }) => textContent.trim());
      return withText.map((element) => [getComputedStyle(element).color, behind(element)]);
    });
    const contrasts = pairs.map((pair) => {
      const [darker, lighter] = pair.map(luminance).sort((a, b) => a - b);
      return (lighter + 0.05) / (darker + 0.05);
    });
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
    expect(luminance(await styleOf(tab.locator("body"), "backgroundColor")) < 0.5).toBe(
      colorScheme === "dark",
    );
  });
}

/** As WCAG 2 defines it. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

inChromium("needs no colour to tell things apart", async () => {
  const { tab } = await open(renderHtml(reportFilledWith("some text")), { forcedColors: "active" });
  const [paper, ink] = await Promise.all(
    ["backgroundColor", "color"].map((name) => styleOf(tab.locator("body"), name)),
  );
  expect(await styleOf(tab.locator(".chart rect.accent"), "fill")).toBe(ink);
  expect(await styleOf(tab.locator(".chart rect.open"), "fill")).toBe(paper);
  expect(await styleOf(tab.locator(".chart rect.open"), "stroke")).toBe(ink);
  expect(await styleOf(tab.locator("mark"), "outlineStyle")).toBe("solid");
  expect(await tab.locator("#lab-partial .symbol").allTextContents()).toEqual(["✗", "✓", "?", "–"]);
});

inChromium("says where each lab stands, and shows no zero for one that has no score", async () => {
  const { tab } = await open(renderHtml(reportOf(...Object.values(LABS))));
  const rows = (await tab.locator(".labs tr").allTextContents()).map((row) => row.replace(/\s+/g, " "));
  expect(rows).toEqual([
    "✓Lab right passed 2 / 2",
    "✗Lab partial 1 check failed 0.86 / 6.25",
    "✗Lab uncompiled does not compile 0 / 2",
    "–Lab fresh not started 0 / 5",
    "✗Lab missing missing 0 / 4",
    "!Lab error could not be graded ? / 4",
    "!Lab ambiguous program not identified ? / 4",
  ]);
  expect(await tab.locator(".total").textContent()).toBe("at least 2.86 / 27.25");
  expect(await tab.locator("#lab-error .notice").textContent()).toMatch(/Why error\. This is not a zero/);
  expect(await tab.locator("#lab-partial .about").textContent()).toContain("3 in hidden checks");
  expect(await tab.locator("#lab-uncompiled .here").textContent()).toBe("x = (");
  const text = await tab.locator("main").textContent();
  expect(text).toContain("packages/fresh/README.md");
  expect(text).not.toContain("unwritten");
});

inChromium("charts the odds of a real run to scale", async () => {
  const { report, lab } = await judgeMadeUp({
    lab: { checks: [check("fair")] },
    fixtures: {
      "rules.ts": `const draws = (lab) => lab.play(async (run) => run.opening.text.trim().split(" "));
        export const rules = { fair: (lab) => lab.expectOdds({ of: "throws", table: ["a", "b"], bias: 0.1 }, () => draws(lab)) };`,
    },
    program: {
      "main.js": 'console.log(...Array.from({ length: 500 }, () => (Math.random() < 0.3 ? "a" : "b")));',
    },
  });
  const { chart } = lab.checks[0].findings[0];
  const { tab } = await open(renderHtml(report));
  expect(await tab.locator(".chart tbody th").allTextContents()).toEqual(chart.map(({ label }) => label));
  const widthOf = (tone) =>
    tab
      .locator(`.chart rect.${tone}`)
      .first()
      .evaluate((rect) => rect.getBBox().width);
  expect((await widthOf("accent")) / (await widthOf("open"))).toBeCloseTo(
    chart[0].observed / chart[0].expected,
  );
});

inChromium("lists every failed check on a phone's first screen, each with a link to it", async () => {
  const failing = (lab) =>
    range(1, 8).map((n) =>
      checkWith(`${lab}-${n}`, "failed", 0, 1, { title: `Draws pattern number ${n} rightly` }),
    );
  const { tab } = await open(renderHtml(reportOf(labWith("a", failing("a")), labWith("b", failing("b")))), {
    viewport: { width: 375, height: 667 },
  });
  const links = await tab.getByRole("navigation", { name: "Failed checks" }).getByRole("link").all();
  expect(links).toHaveLength(16);
  const { y, height } = await links[15].boundingBox();
  expect(y + height).toBeLessThan(667);
  await links[15].click();
  expect(await tab.locator(":target").textContent()).toContain("About b-8.");
});

inChromium("puts an expected picture level with the program's, column for column", async () => {
  const dialogue = ["Size? 3", "Here it is", "# # #", "#   x", "# # #"].map((printed, index) => ({
    number: index + 1,
    printed,
  }));
  const findings = [{ message: "Row 2.", dialogue, expected: ["# # #", "#   #", "# # #"] }];
  const { tab } = await open(
    renderHtml(reportOf(labWith("a", [checkWith("a", "failed", 0, 1, { findings })]))),
  );
  const [actual, expected] = await tab.locator(".pair figure").all();
  const placeOf = (pane, text) =>
    pane.getByText(text).evaluate((line) => {
      const text = document.createRange();
      text.selectNodeContents(line);
      const { top, left } = text.getBoundingClientRect();
      return [Math.round(top), Math.round(left - line.getBoundingClientRect().left)];
    });
  expect(await placeOf(expected, /^# +#$/)).toEqual(await placeOf(actual, /x/));
});
