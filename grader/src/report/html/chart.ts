import { best } from "../../base/collections.ts";
import type { Bar } from "../../grading/report.ts";
import { bar, type Html, html } from "./page.ts";

/** The expected and observed share of each outcome. It is also a table, for screen readers. */
export function chart(bars: Bar[]): Html {
  const longest = Math.max(...bars.flatMap(({ expected, observed }) => [expected, observed]));
  const furthest = best(bars, ({ expected, observed }) => Math.abs(expected - observed));
  const rows = bars.map((outcome) => {
    const { label, expected, observed } = outcome;
    const standsOut = furthest.length < bars.length && furthest.includes(outcome);
    return html`<tr class="${standsOut && "furthest"}"><th scope="row">${label}</th>
<td class="wide">${bar({ share: expected / longest, tone: "open" })}${bar({ share: observed / longest })}</td>
<td class="number muted">${percent(expected)}</td><td class="number">${percent(observed)}</td></tr>`;
  });
  return html`<figure><figcaption>How often each outcome came up</figcaption><table class="chart">
<thead><tr><th colspan="2">Outcome</th><th class="number">□ Expected</th>
<th class="number"><span class="accent">■</span> Yours</th></tr></thead>
<tbody>${rows}</tbody></table></figure>`;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
