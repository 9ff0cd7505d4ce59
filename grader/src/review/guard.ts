// Who may talk to the server, and what a browser may do with its answers.
import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cache-Control": "no-store",
};

export class Guard {
  readonly secret: string = randomBytes(24).toString("base64url");
  /** Known once the server listens. */
  port = 0;

  /** Other host names are refused: a web site could point its own name at this machine, and read the responses. */
  readonly ownPagesOnly: MiddlewareHandler = async (context, next) => {
    const [host = "", origin, site] = ["host", "origin", "sec-fetch-site"].map((name) =>
      context.req.header(name),
    );
    const isOwnHost = ["127.0.0.1", "localhost"].some((name) => host === `${name}:${this.port}`);
    const isOpening = context.req.method === "GET" && context.req.header("sec-fetch-dest") === "document";
    const isOwnPage =
      (origin ?? `http://${host}`) === `http://${host}` &&
      (isOpening || !site || site === "same-origin" || site === "none");
    if (!isOwnHost || !isOwnPage) return context.text("Refused.", 403, HEADERS);
    await next();
    for (const [name, value] of Object.entries(HEADERS))
      if (!context.res.headers.has(name)) context.res.headers.set(name, value);
  };

  readonly withTheSecret: MiddlewareHandler = async (context, next) =>
    isEqual(context.req.param("secret") ?? "", this.secret)
      ? next()
      : context.text('Open the address that "labgrade review" has printed.', 403);

  /** A document can read its own URL, so the key in that URL must open only this one file. */
  ticketFor(student: string, path: string): string {
    return createHmac("sha256", this.secret)
      .update(JSON.stringify([student, path]))
      .digest("base64url");
  }

  admits(ticket: string, student: string, path: string): boolean {
    return isEqual(ticket, this.ticketFor(student, path));
  }
}

function isEqual(given: string, wanted: string): boolean {
  const hashOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(hashOf(given), hashOf(wanted));
}
