import { existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { once } from "../../src/base/collections.ts";
import { zipWith } from "../class/small-class.ts";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { readAll } from "../support/secrets.ts";
import { asking, graded, markedCourse, PROGRAM } from "./graded.ts";
import { open, serve } from "./window.ts";

const TAG = "<img src=x onerror=alert(1)>";
const SCRIPT = "<script>alert(2)</script>";
const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>> endobj
trailer <</Root 1 0 R>>
%%EOF`;
const LOUD = `${PRELUDE} // ${SCRIPT}
const name = ask("Name? ");
for (let turn = 0; turn < 2; turn++) if (name.length > turn) say("${TAG}" + name.slice(turn, turn + 1));
throw new Error("${SCRIPT}" + [name, name.length].map((part) => part + 1).join());`;
const markup = once(async () =>
  graded(
    await zipWith({
      [`${TAG}/${TAG}.js`]: LOUD,
      [`${TAG}/essay.pdf`]: PDF,
      [`${TAG}/fake.pdf`]: `<html>${SCRIPT}`,
      [`${TAG}/page.html`]: SCRIPT,
      [`${TAG}/picture.svg`]: `<svg xmlns="http://www.w3.org/2000/svg">${SCRIPT}</svg>`,
      "bo/greet.js": LOUD,
      "cy/greet.js": asking(`${TAG} Again?`),
      "di/greet.js": PROGRAM,
    }),
  ),
);

/** Unlike fetch, this sends any Host header. The request still goes to the test's own server. */
function answerTo(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const read = async (answer) =>
      resolve({ status: answer.statusCode, headers: answer.headers, body: await text(answer) });
    request(url, options, read).on("error", reject).end(body);
  });
}

it("refuses a wrong secret, Host or Origin", async () => {
  const { out } = await markup();
  const { address } = await serve(out);
  const { origin, port } = new URL(address);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/review$/);
  const statusOf = async (path, options) => (await answerTo(new URL(path, address), options)).status;

  for (const path of ["review", "page.js", "api/overview", "api/student?id=bo"]) {
    expect(await statusOf(path)).toBe(200);
    expect(await statusOf(`/${"A".repeat(32)}/${path}`)).toBe(403);
    expect(await statusOf(path, { headers: { host: `grades.invalid:${port}` } })).toBe(403);
    expect(await statusOf(path, { headers: { origin: "http://grades.invalid" } })).toBe(403);
    expect(await statusOf(path, { headers: { "sec-fetch-site": "same-site" } })).toBe(403);
  }
  expect((await answerTo(origin)).body).not.toContain(address.split("/")[3]);

  const edit = { sheet: "comments", key: { comment: "c1" }, column: "text", before: "", after: "Hello" };
  const change = (from) => ({ method: "POST", body: JSON.stringify([edit]), headers: { origin: from } });
  for (const from of ["http://grades.invalid", "null", "http://127.0.0.1"])
    expect(await statusOf("api/change", change(from))).toBe(403);
  expect(await statusOf("/wrong/api/change", change(origin))).toBe(403);
  expect(existsSync(join(out, "comments.csv"))).toBe(false);
  expect(await statusOf("api/change", change(origin))).toBe(200);
  expect(await statusOf("api/download/state%2Fclass.json")).toBe(404);
});

itWith("chromium")("shows students' names, code and output as text on every screen", async () => {
  const tab = await open((await serve((await markup()).out)).address);
  for (const screen of [
    "#doubts",
    `#mark?${new URLSearchParams({ student: TAG })}`,
    "#mistakes",
    "#similar",
    "#finish",
  ]) {
    await tab.go(screen);
    expect(await tab.text("main"), screen).toContain(TAG);
    expect(await tab.page.locator("body :is(img, script)").count(), screen).toBe(0);
  }
});

itWith("chromium")(
  "opens a PDF and other files, with nothing in them running or learning the secret",
  async () => {
    const { address } = await serve((await markup()).out);
    const tab = await open(address, `#mark?${new URLSearchParams({ student: TAG })}`);
    const addressOf = (name) => tab.page.getByRole("link", { name }).evaluate(({ href }) => href);

    for (const name of ["essay.pdf", "fake.pdf"]) {
      expect(await addressOf(name)).not.toContain(address.split("/")[3]);
      expect((await answerTo(await addressOf(name))).headers).toMatchObject({
        "content-type": "application/pdf",
        "x-content-type-options": "nosniff",
      });
    }
    const essay = await addressOf("essay.pdf");
    expect((await answerTo(essay)).body).toBe(PDF);
    expect((await answerTo(essay.replace("essay", "fake"))).status).toBe(403);

    const opened = async (name) => {
      const coming = tab.page.context().waitForEvent("page");
      await tab.page.getByRole("link", { name }).click();
      const page = await coming;
      await page.waitForLoadState();
      return page.evaluate(() => [document.contentType, document.body.textContent, window.opener]);
    };
    expect((await opened("essay.pdf"))[0]).toBe("application/pdf");
    for (const name of ["page.html", "picture.svg"])
      expect(await opened(name)).toEqual(["text/plain", expect.stringContaining(SCRIPT), null]);
  },
);

it("hands out none of the review's libraries", async () => {
  const signs = [/HTTPException|notFoundHandler/, /hljs-/, /FingerprintIndex/, /dangerouslySetInnerHTML/];
  const signsIn = (folder) => {
    const texts = [...readAll(folder).values()];
    return signs.filter((sign) => texts.some((one) => sign.test(one)));
  };
  const folder = folderWith({});
  const course = markedCourse({ "packages/greet/starter/main.js": "// Write it here.\n" });
  expect(await labgrade(["handout", folder], { cwd: course })).toMatchObject({ exitCode: 0 });
  expect(signsIn(join(import.meta.dirname, "../../dist"))).toEqual(signs);
  expect(signsIn(folder)).toEqual([]);
  const files = readAll(folder);
  expect(files.get("pnpm-lock.yaml") + files.get("grader/package.json")).not.toMatch(
    /\bhono\b|preact|lowlight|highlight\.js|dolos/,
  );
});
