import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { writeFiles } from "../support/folders.ts";
import { rubric } from "../support/made-up.ts";

it("regrades only the lab that was saved, and outlasts a broken fixture", async () => {
  const cwd = doublerCourse();
  writeFiles(cwd, {
    "fixtures/adder/lab.yaml": rubric(),
    "fixtures/adder/sample.txt": "5\n",
    "packages/adder/src/cli.ts": "console.log(2 + 3);",
  });
  const watcher = labgrade(["--watch", "--report", "json=report.json"], { cwd });
  const lines = watcher.iterable({ from: "all" })[Symbol.asyncIterator]();
  const nextRound = async (files) => {
    writeFiles(cwd, files);
    let text = "";
    while (!text.includes("Watching for changes")) {
      const { value, done } = await lines.next();
      if (done) throw new Error(`The grader ended after: ${text}`);
      text += `${value}\n`;
    }
    return text;
  };

  try {
    expect(await nextRound({})).toMatch(/✓ doubler.*\n✓ adder/);
    const afterSave = await nextRound({ "packages/adder/src/cli.ts": "console.log(0);" });
    expect(afterSave).toContain("✗ adder");
    expect(afterSave).not.toContain("doubler");
    expect(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")).labs.map(({ score }) => score)).toEqual(
      [3, 0],
    );
    expect(await nextRound({ "fixtures/doubler/sample.txt": "{{oops" })).toContain("sample.txt:1:");
    expect(await nextRound({ "fixtures/doubler/sample.txt": "Number? [[1]]\n2\n" })).toContain("✓ doubler");
    expect(await nextRound({ "fixtures/doubler/more.calls": ">>> triple(1)\n3\n" })).toContain(
      "no function triple",
    );
  } finally {
    watcher.kill();
    await watcher;
  }
});
