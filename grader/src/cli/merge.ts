import { plural } from "../base/text.ts";
import { type GradebookOptions, openGradebook } from "../class/gradebook.ts";
import { openOutput } from "../class/open-output.ts";
import { conclude } from "../class/output/conclude.ts";
import { copyResults, openShards, shardFoldersIn } from "../class/run/merge.ts";

interface MergeFlags extends GradebookOptions {
  out: string;
}

export async function mergeCommand(folders: string[], flags: MergeFlags): Promise<void> {
  const out = openOutput(flags.out, folders, flags.roster);
  const { shards, record } = openShards(folders.flatMap(shardFoldersIn));
  const book = openGradebook(record, out, flags);
  out.writeRecord(record);
  out.writeSettings(
    { options: flags, starters: shards[0]?.folder.readSettings()?.starters ?? {} },
    flags.roster,
  );
  copyResults(shards, out);

  const { text, exitStatus } = await conclude(book);
  console.log(`Merged ${plural(shards.length, "shard")}.\n\n${text}`);
  process.exitCode = exitStatus;
}
