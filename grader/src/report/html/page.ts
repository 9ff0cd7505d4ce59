import { createHash } from "node:crypto";
import { html as escaping, type SafeHtml } from "@remix-run/html-template";
import { printable } from "../../base/text.ts";
import { STYLES } from "./styles.ts";

export type Html = SafeHtml;
export type Content = Html | string | number | false | null | undefined | Content[];

/** Only the page's own style sheet is obeyed: no script, no request, and no `style` attribute either. */
const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash("sha256").update(STYLES).digest("base64")}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Escapes every value but other `html`. Arrays are joined; false, null and undefined leave nothing. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return escaping(strings, ...values.map(shown));
}

function shown(value: Content): Parameters<typeof escaping>[1] {
  if (Array.isArray(value)) return value.map(shown);
  if (value === false) return null;
  return typeof value === "string" ? printable(value) : value;
}

/** A whole, self-contained document. styles.ts has the classes that `body` can use. */
export function page(title: string, body: Content): string {
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>${escaping.raw`${STYLES}`}</style>
</head>
<body><main>
${body}
</main></body>
</html>
`);
}

export interface Segment {
  /** Of the bar's whole length, from 0 to 1. */
  share: number;
  /** "open" is an outline, so that it differs from the others without colour. */
  tone?: "accent" | "passed" | "failed" | "open";
}

/** A horizontal bar as wide as its container. It is decoration: put the number beside it. */
export function bar(...segments: Segment[]): Html {
  const percent = (share: number): string => `${Number((share * 100).toFixed(2))}%`;
  let end = 0;
  const parts = segments.map(({ share, tone = "accent" }) => {
    const start = end;
    end = Math.min(1, start + Math.max(0, share || 0));
    return (
      end > start &&
      html`<rect class="${tone}" x="${percent(start)}" width="${percent(end - start)}" height="100%" rx="2"/>`
    );
  });
  return html`<svg class="bar" aria-hidden="true"><rect class="track" width="100%" height="100%" rx="2"/>${parts}</svg>`;
}
