import { posix } from "node:path";
import { remember } from "../../base/collections.ts";
import { messageOf, UsageError } from "../../base/errors.ts";
import type { Limits } from "../../base/limits.ts";
import { languageOf } from "../../languages/languages.ts";
import { isZip } from "../../submission/allowance.ts";
import type { Entry } from "../../submission/entries.ts";
import { readEntries, type Submission } from "../../submission/submission.ts";
import type { Student } from "../state/formats.ts";
import { oneLine } from "../table/cells.ts";
import { withImportedNames } from "./canvas-suffix.ts";
import { type Item, openItems } from "./items.ts";
import { type Label, plainLabel, platformLabel, usualIdSizes } from "./names.ts";

/** What one student, or one group, has handed in. */
export interface HandIn {
  owner: Omit<Student, "work">;
  read(): Promise<Submission>;
}

export interface Download {
  /** In an order that is the same on every machine. */
  handIns: HandIn[];
  /** The names of the files that are nobody's work. */
  ignored: string[];
  close(): void;
}

interface Part {
  item: Item;
  label: Label;
}
type Parts = [Part, ...Part[]];

/** Sorts a Canvas zip, a Moodle zip, or a folder for each student by owner. No file is read yet. */
export async function openDownload(path: string, limits: Limits): Promise<Download> {
  const opened = await openItems(path);
  const items = unwrapped(opened.items, opened.isZip).sort((a, b) => (a.name < b.name ? -1 : 1));
  const labels = labelsOf(items);
  const partsById = new Map<string, Part[]>();
  const ignored: string[] = [];
  for (const [index, item] of items.entries()) {
    const label = labels[index];
    if (label) remember(partsById, oneLine(label.id), () => []).push({ item, label });
    else ignored.push(oneLine(item.name));
  }
  if (partsById.size === 0) {
    throw new UsageError(
      `No submissions were found in ${path}. Give a Canvas or Moodle download, or a folder with a subfolder for each student.`,
    );
  }
  const handIns = [...partsById].map(([id, parts]) => handIn(id, parts as Parts, limits));
  return { handIns, ignored, close: opened.close };
}

/** Zipping a folder, or unzipping a download, puts one more folder around the class. */
function unwrapped(items: Item[], isInZip: boolean): Item[] {
  const [only] = items;
  if (!only?.isFolder || items.length > 1 || platformLabel(only)) return items;
  const inside = only.children();
  return isInZip || inside.some((item) => platformLabel(item)) ? unwrapped(inside, false) : items;
}

/** ann_2026_10_lab.zip and bob_2026_10_lab.zip only look like Canvas's names, in which one id has one name. */
function labelsOf(items: Item[]): (Label | undefined)[] {
  const usual = usualIdSizes(items);
  const labels = items.map((item) => platformLabel(item, usual));
  const names = new Map(labels.map((label) => [label?.id, label?.name]));
  const isCanvasLookalike = labels.some(
    (one) => one?.platform === "canvas" && names.get(one.id) !== one.name,
  );
  return items.map((item, index) => (isCanvasLookalike ? undefined : labels[index]) ?? plainLabel(item));
}

function handIn(id: string, parts: Parts, limits: Limits): HandIn {
  const { platform, name, late, ownerless } = (parts.find(({ label }) => label.platform) ?? parts[0]).label;
  const read = async (): Promise<Submission> => {
    try {
      const submission = await readEntries(() => parts.flatMap((part) => entriesOf(part, parts)), limits);
      return platform === "canvas"
        ? { ...submission, files: withImportedNames(submission.files) }
        : submission;
    } catch (error) {
      return { files: [], data: [], skipped: [], unreadable: oneLine(messageOf(error)) };
    }
  };
  return {
    owner: { id, name: oneLine(name), platform, late, ownerless, attachment: attachmentOf(parts) },
    read,
  };
}

function entriesOf({ item, label }: Part, all: Parts): Entry[] {
  if (!item.isFolder) return item.entries().map((entry) => ({ ...entry, path: label.path }));
  // A folder that was put beside a student's other work must not shadow any of it.
  const folder = label.platform || all.length === 1 ? label.path : item.name;
  return item.entries().map((entry) => (folder ? { ...entry, path: `${folder}/${entry.path}` } : entry));
}

/** Feedback is addressed to a file of the student's, and Canvas shows it under that file's name. */
function attachmentOf(parts: Parts): Student["attachment"] {
  const labels = parts.map(({ label }) => label).filter(({ prefix }) => prefix);
  const chosen =
    labels.find(({ platform, path }) => platform === "moodle" || languageOf(path)) ??
    labels.find(({ path }) => isZip(path));
  return chosen?.prefix ? { prefix: chosen.prefix, name: posix.basename(chosen.path) } : undefined;
}
