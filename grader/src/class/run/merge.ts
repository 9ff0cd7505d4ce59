import { readFileSync, statSync } from "node:fs";
import { range } from "../../base/collections.ts";
import { digest } from "../../base/digest.ts";
import { UsageError } from "../../base/errors.ts";
import { OutputFolder, RECORD_FILE, workFile } from "../state/folder.ts";
import type { ClassRecord, Result, Shard, Student } from "../state/formats.ts";
import { covers, shareOf } from "../state/freshness.ts";

export interface ShardFolder {
  folder: OutputFolder;
  record: ClassRecord;
  shard: Shard;
}

/** Each folder may be a shard's output, or a folder of such outputs. */
export function shardFoldersIn(path: string): OutputFolder[] {
  const folder = new OutputFolder(path);
  if (folder.has(RECORD_FILE) || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [folder];
  const inner = folder.list().map((name) => new OutputFolder(folder.pathOf(name)));
  const shards = inner.filter((one) => one.has(RECORD_FILE));
  return shards.length > 0 ? shards : [folder];
}

/** All the shards of one run, and the record that a single run would have left. */
export function openShards(folders: OutputFolder[]): { shards: ShardFolder[]; record: ClassRecord } {
  const shards = folders.map(openShard);
  const [first] = shards as [ShardFolder];
  for (const other of shards) {
    const difference = differenceOf(first, other);
    if (difference)
      throw new UsageError(`${first.folder.root} and ${other.folder.root} were graded ${difference}.`);
    const twin = shards.find(({ shard }) => shard.index === other.shard.index);
    if (twin && twin !== other)
      throw new UsageError(
        `${twin.folder.root} and ${other.folder.root} are both shard ${nameOf(twin.shard)}.`,
      );
  }
  const { count } = first.shard;
  const missing = range(1, count).filter((index) => !shards.some(({ shard }) => shard.index === index));
  if (missing.length > 0) {
    const names = missing.map((index) => nameOf({ index, count })).join(", ");
    throw new UsageError(`${missing.length > 1 ? `Shards ${names} are` : `Shard ${names} is`} missing.`);
  }
  return { shards, record: { ...first.record, shard: undefined } };
}

export function copyResults(shards: ShardFolder[], out: OutputFolder): void {
  for (const source of shards) {
    for (const student of shareOf(source.record.students, source.shard)) {
      const [result, work] = [resultIn(source, student), workFile(student.id)];
      if (source.folder.has(work)) out.write(work, readFileSync(source.folder.pathOf(work)));
      out.writeResult(student.id, result);
    }
  }
}

export function nameOf({ index, count }: Shard): string {
  return `${index}/${count}`;
}

function openShard(folder: OutputFolder): ShardFolder {
  const record = folder.readRecord();
  if (!record) throw new UsageError(`${folder.root} is not the output of a shard: it has no ${RECORD_FILE}.`);
  return { folder, record, shard: record.shard ?? { index: 1, count: 1 } };
}

function differenceOf(a: ShardFolder, b: ShardFolder): string | undefined {
  if (a.shard.count !== b.shard.count) return `as ${a.shard.count} and as ${b.shard.count} shards`;
  if (a.record.seed !== b.record.seed) return "with different seeds";
  if (digest(a.record.labs) !== digest(b.record.labs)) return "with different labs, fixtures or graders";
  if (digest(a.record.students) !== digest(b.record.students)) return "from different downloads";
  return undefined;
}

function resultIn({ folder, record, shard }: ShardFolder, student: Student): Result {
  const result = folder.readResult(student.id);
  if (result && record.labs.every((lab) => covers(result, lab, student, record))) return result;
  throw new UsageError(
    `Shard ${nameOf(shard)} in ${folder.root} did not finish. Run it again, and it will resume.`,
  );
}
