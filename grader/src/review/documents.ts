import { posix } from "node:path";
import { decode } from "../base/text.ts";
import type { Submission } from "../submission/submission.ts";

/** A browser shows these without running any of them in a page. HTML and SVG are not among them. */
const SHOWN: Record<string, string> = {
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
};

/** A PDF or a picture as it is, any text as plain text, and the rest as a download. */
export function documentIn({ files, data, documents = [] }: Submission, path: string): Response {
  const bytes = [...documents, ...data, ...files].find((file) => file.path === path)?.bytes;
  if (!bytes) return new Response("There is no such file.", { status: 404 });
  const type = SHOWN[posix.extname(path).toLowerCase()];
  const text = type ? undefined : decode(bytes);
  const isText = text !== undefined && !text.includes("\0");
  const name = encodeURIComponent(posix.basename(path)).replace(/['()*]/g, "_");
  const headers = {
    "Content-Type": type ?? (isText ? "text/plain; charset=utf-8" : "application/octet-stream"),
    "Content-Disposition": `${type || isText ? "inline" : "attachment"}; filename*=UTF-8''${name}`,
    // Browsers refuse to show a PDF in a sandbox, and have one of their own for it.
    "Content-Security-Policy":
      type === SHOWN[".pdf"]
        ? "frame-ancestors 'none'"
        : "sandbox; default-src 'none'; img-src 'self'; style-src 'unsafe-inline'",
  };
  return new Response(isText ? text : new Uint8Array(bytes), { headers });
}
