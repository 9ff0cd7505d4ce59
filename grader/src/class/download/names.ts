// What the name of a file or folder in a download says about whose it is.
import { posix } from "node:path";
import { languageOf } from "../../languages/languages.ts";
import type { Student } from "../state/formats.ts";
import type { Item } from "./items.ts";

export interface Label extends Omit<Student, "work" | "attachment"> {
  /** Where the item goes among the student's files; empty for a folder that is their root. */
  path: string;
  /** All of the name that the platform put before the student's own. */
  prefix?: string;
}

const MOODLE = /^(([^_]*)(?:_(\d+))?)_assignsubmission_([a-z]+)(?:_(.*))?$/s;
const CANVAS_ANONYMOUS = /^((LATE_|late_)?(anon_[A-Za-z0-9]{5})_(?:\d+_)?)(.+)$/s;
const CANVAS = /^((.*?)_(LATE_|late_)?(\d+)_(?:\d+_|(?=(?:text|link)\.html$)))(.+)$/s;
const ARCHIVE = /\.(?:zip|rar|7z|tar|tgz|tar\.gz)$/i;

export function platformLabel(item: Item): Label | undefined {
  return moodleLabel(item) ?? (item.isFolder ? undefined : canvasLabel(item));
}

/** A folder, an archive or a source file that is named after its student. */
export function plainLabel({ name, isFolder }: Item): Label | undefined {
  if (isFolder) return { id: name, name, path: "" };
  if (!ARCHIVE.test(name) && !languageOf(name)) return undefined;
  const id = ARCHIVE.test(name) ? name.replace(ARCHIVE, "") : posix.parse(name).name;
  return { id, name: id, path: name };
}

function moodleLabel(item: Item): Label | undefined {
  const [, prefix, name = "", id, plugin = "", rest = ""] = MOODLE.exec(item.name) ?? [];
  if (prefix === undefined) return undefined;
  const path = plugin === "file" ? rest : posix.join(plugin, rest);
  // Those who are in no group share one folder, which has no number.
  return id
    ? { platform: "moodle", id, name, path, prefix }
    : { platform: "moodle", id: name, name, path, ownerless: true };
}

function canvasLabel(item: Item): Label | undefined {
  const anonymous = CANVAS_ANONYMOUS.exec(item.name);
  if (anonymous) {
    const [, prefix, late, id = "", path = ""] = anonymous;
    return { platform: "canvas", id, name: "Anonymous", late: Boolean(late), path, prefix };
  }
  const [, prefix, name = "", late, id, path = ""] = CANVAS.exec(item.name) ?? [];
  return id ? { platform: "canvas", id, name, late: Boolean(late), path, prefix } : undefined;
}
