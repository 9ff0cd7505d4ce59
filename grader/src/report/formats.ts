import { asJson } from "../base/json.ts";
import type { Report } from "../grading/report.ts";

export type Renderer = (report: Report) => string;

/** What `--report <format>=<file>` can write. A renderer is loaded only when it is asked for. */
export const REPORT_FORMATS: Record<string, () => Promise<Renderer>> = {
  json: async () => asJson,
  html: async () => (await import("./html/report.ts")).renderHtml,
  junit: async () => (await import("./junit.ts")).renderJunit,
  gradescope: async () => (await import("./gradescope.ts")).renderGradescope,
  classroom50: async () => (await import("./classroom50.ts")).renderClassroom50,
};
