// What the name of a file or folder in a download says about whose it is.
import { posix } from "node:path";
import { sum } from "../../base/collections.ts";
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
const CANVAS = /^((.*?)_(LATE_|late_)?(\d+)_(?:(\d+)_|(?=(?:text|link)\.html$)))(.+)$/s;
const LARGEST_GROUP_NUMBER = 999;
const ARCHIVE = /\.(?:zip|rar|7z|tar|tgz|tar\.gz)$/i;

/** The size of a user's id and of an attachment's, as their logarithms. */
type IdSizes = [user: number, attachment: number];

export function platformLabel(item: Item, usual?: IdSizes): Label | undefined {
  return moodleLabel(item) ?? (item.isFolder ? undefined : canvasLabel(item, usual));
}

/** How large the ids are in this download, by the names that can be read in only one way. */
export function usualIdSizes(items: Item[]): IdSizes | undefined {
  const clear = items.map(({ name }) => canvasReadings(name)).filter(({ length }) => length === 1);
  const sizes = clear.flatMap(([reading]) => (reading?.attachment ? [sizesOf(reading)] : []));
  return sizes.sort(([a], [b]) => a - b)[sizes.length >> 1];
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

function canvasLabel(item: Item, usual: IdSizes | undefined): Label | undefined {
  const anonymous = CANVAS_ANONYMOUS.exec(item.name);
  if (anonymous) {
    const [, prefix, late, id = "", path = ""] = anonymous;
    return { platform: "canvas", id, name: "Anonymous", late: Boolean(late), path, prefix };
  }
  const [first, second] = canvasReadings(item.name);
  const reading = first && second && endsInItsOwnNumber(first, second, usual) ? second : first;
  if (!reading) return undefined;
  const { attachment, ...label } = reading;
  return label;
}

interface Reading extends Label {
  attachment?: string;
}

/** team_1_4101_880240_lab.py is user 4101's, from the group "team_1". But it could be user 1's, named 880240_lab.py. */
function canvasReadings(fileName: string): Reading[] {
  const read = (start: number): Reading[] => {
    const [, prefix, name = "", late, id, attachment, path = ""] = CANVAS.exec(fileName.slice(start)) ?? [];
    const head = fileName.slice(0, start);
    return id
      ? [
          {
            platform: "canvas",
            id,
            name: head + name,
            late: Boolean(late),
            path,
            prefix: head + prefix,
            attachment,
          },
        ]
      : [];
  };
  const [first] = read(0);
  if (!first || first.late) return first ? [first] : [];
  const longerName = `${first.name}_${first.id}`;
  return [first, ...read(longerName.length).filter(({ name }) => name === longerName)];
}

function endsInItsOwnNumber(first: Reading, second: Reading, usual: IdSizes | undefined): boolean {
  if (!second.attachment) return true;
  if (!usual)
    return Number(first.id) <= LARGEST_GROUP_NUMBER && Number(second.attachment) > Number(second.id);
  const oddness = (reading: Reading): number =>
    sum(sizesOf(reading).map((size, index) => Math.abs(size - Number(usual[index]))));
  return oddness(second) < oddness(first);
}

function sizesOf({ id, attachment }: Reading): IdSizes {
  return [Math.log1p(Number(id)), Math.log1p(Number(attachment))];
}
