import type { Grammar } from "../outline.ts";

const HELPER = `
function labgradeProbe(site, side, value) {
  const { lefts, counts } = (globalThis.labgradeProbes ??= { lefts: new Map(), counts: new Map() });
  const [left, count] = [lefts.get(site), counts.get(site) ?? 0];
  if (site < 0) counts.clear();
  else if (side === 0) lefts.set(site, value);
  else if (count < 40 && typeof left === "number" && typeof value === "number") {
    counts.set(site, count + 1);
    process.stdout.write("@@probe " + site + " " + left + " " + value + "@@");
  }
  return value;
}
`;

export const probe: Grammar["probe"] = { name: () => "labgradeProbe", addedTo: (text) => text + HELPER };
