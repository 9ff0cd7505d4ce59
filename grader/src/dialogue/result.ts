import { printable } from "../base/text.ts";
import { isValue } from "../course/value.ts";
import type { Crash, Result } from "./turn.ts";

const MAX_NAME = 200;
const MAX_NAMES = 100;

/** Reads the body of a shim's result marker. Student code can write one too, so nothing in it is trusted. */
export function resultIn(json: string, crashOf: (report: string) => Crash): Result | undefined {
  const data = parsed(json);
  const name = textOf(data.name);
  switch (data.kind) {
    case "done":
      return { kind: "done" };
    case "returned": {
      const { value, arguments: given } = data;
      return isValue(value) && Array.isArray(given) && isValue(given)
        ? { kind: "returned", name, value, arguments: given }
        : undefined;
    }
    case "threw": {
      const crash = crashOf(typeof data.report === "string" ? data.report : "");
      return { kind: "threw", name, crash, classes: textsOf(data.classes), isSlip: data.isSlip === true };
    }
    case "missing":
      return {
        kind: "missing",
        name,
        what: textOf(data.what),
        owner: textOf(data.owner),
        fitting: textsOf(data.fitting),
      };
    case "unsupported":
      return { kind: "unsupported", name };
    case "unfit":
      return { kind: "unfit", name, takes: textOf(data.takes) };
    default:
      return undefined;
  }
}

function parsed(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

function textOf(data: unknown): string {
  return typeof data === "string" ? printable(data.slice(0, MAX_NAME)) : "";
}

function textsOf(data: unknown): string[] {
  return Array.isArray(data) ? data.slice(0, MAX_NAMES).map(textOf) : [];
}
