import { ask, askInteger, askSecret, readWords } from "../../src/index.ts";

const flags = process.argv.slice(2);

if (flags.includes("terminal")) {
  const setRawMode = (raw: boolean) => process.stdout.write(raw ? "<raw>" : "<cooked>");
  Object.defineProperty(process, "stdin", { value: { isTTY: true, setRawMode } });
}

if (flags.includes("words")) {
  console.log(JSON.stringify([...readWords()]));
} else if (flags.includes("flood")) {
  for (let line = 0; line < 20_000; line++) console.log("x".repeat(99));
  ask("? ");
} else {
  const read = flags.includes("secret") ? askSecret : flags.includes("integer") ? askInteger : ask;
  while (true) console.log(JSON.stringify(read("? ")));
}
