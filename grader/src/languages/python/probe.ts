import type { Grammar } from "../outline.ts";

const HELPER = `
def labgrade_probe(site, side, value):
    import sys
    lefts, counts = vars(sys).setdefault("labgrade_probes", ({}, {}))
    if site < 0:
        counts.clear()
    elif side == 0:
        lefts[site] = value
    elif counts.get(site, 0) < 40 and {type(lefts.get(site)), type(value)} <= {int, float}:
        counts[site] = counts.get(site, 0) + 1
        if max(abs(lefts[site]), abs(value)) < 1e300:
            sys.stdout.write(f"@@probe {site} {lefts[site]} {value}@@")
    return value
`;

export const probe: Grammar["probe"] = {
  name: () => "labgrade_probe",
  // Nothing may come before an import from __future__.
  addedTo: (text) => text.replace(/^(?:[\s\S]*(?<=^|\n)from __future__ .*\n)?/, (start) => start + HELPER),
};
