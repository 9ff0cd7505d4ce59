import type { Grammar } from "../outline.ts";

const TYPES = ["int", "long", "float", "double", "char", "boolean"];

/** Each type has a method of its own, so that no expression changes its type. */
function helper(file: number): string {
  const methods = [...TYPES.map((type) => [type, type]), ["<T> T", "T"]].map(
    ([result, type]) =>
      `static ${result} labgradeProbe(int site, int side, ${type} value) { note(site, side, value); return value; }`,
  );
  return `
final class LabgradeProbe${file} {
  ${methods.join("\n  ")}
  static void note(int site, int side, Object value) {
    double[][] seen = (double[][]) System.getProperties().computeIfAbsent("labgrade.probes", key -> new double[2][10000]);
    double number = value instanceof Number ? ((Number) value).doubleValue() : Double.NaN;
    if (site < 0) java.util.Arrays.fill(seen[1], 0);
    else if (side == 0) seen[0][site] = number;
    else if (!Double.isNaN(seen[0][site] + number) && seen[1][site]++ < 40)
      System.out.print(new StringBuilder("@@probe ").append(site).append(" ").append(seen[0][site]).append(" ").append(number).append("@@"));
  }
}
`;
}

export const probe: Grammar["probe"] = {
  name: (file) => `LabgradeProbe${file}.labgradeProbe`,
  addedTo: (text, file) => text + helper(file),
};
