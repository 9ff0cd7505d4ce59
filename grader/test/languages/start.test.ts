import { describe, expect, it } from "vitest";
import { judgeMadeUp } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { build, talk, textsOf } from "../support/programs.ts";

describe("a main guard holds in the entry, and not in a module that it imports", () => {
  const fromUrl = 'import { fileURLToPath, pathToFileURL } from "node:url";';
  it.each([
    ["require.main === module", ""],
    ["import.meta.main", "export {};"],
    ["process.argv[1] === import.meta.filename", "export {};"],
    ["process.argv[1] === fileURLToPath(import.meta.url)", fromUrl],
    ["import.meta.url === pathToFileURL(process.argv[1]).href", `${fromUrl} await null;`],
    ['process.argv[1].endsWith("NAME.js")', ""],
  ])("%s", async (guard, header) => {
    const guarded = (name) => `${header} if (${guard.replace("NAME", name)}) console.log("${name}");`;
    const files = {
      "game.js": `${header ? 'import "./tools.js"' : 'require("./tools.js")'}; ${guarded("game")}`,
      "tools.js": guarded("tools"),
    };
    expect(textsOf(await talk(await build("javascript", files)))).toEqual(["game\n"]);
  });
});

it("takes the entry's __filename for the script that was started", async () => {
  const code = "console.log(process.argv[1] === __filename);";
  expect(textsOf(await talk(await build("javascript", code)))).toEqual(["true\n"]);
});

it("runs a script that is not strict", async () => {
  const code = "total = 010; console.log(total); return;";
  expect(textsOf(await talk(await build("javascript", code)))).toEqual(["8\n"]);
});

describe("a package that is not there", () => {
  itWith("python")("python: is named before the program runs", async () => {
    const { lab } = await judgeMadeUp({
      program: { "wizard.py": "import random\nfrom sparkles import glitter" },
    });
    expect(lab).toMatchObject({ doesNotCompile: true });
    expect(lab.checks[0].message).toContain("wizard.py:2: ModuleNotFoundError: No module named 'sparkles'");
  });

  itWith("python")("python: is no obstacle if the program can do without", async () => {
    const files = {
      "app/main.py":
        "import helper\nfrom tools import more\ntry:\n  import sparkles\nexcept ImportError:\n  print('plain')",
      "app/helper.py": "",
      "tools/more.py": "",
    };
    expect(textsOf(await talk(await build("python", files)))).toEqual(["plain\n"]);
  });
});
