import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

/** With a fixed date, the same files always make the same bytes. */
const FIXED_DATE = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };
const DEFAULT_MODE = 0o100664;

export type ZippedFile = [path: string, content: string | Buffer, mode?: number];

/** Takes the files one by one, so that only their compressed form stays in memory. */
export async function zipOf(files: Iterable<ZippedFile> | AsyncIterable<ZippedFile>): Promise<Buffer> {
  const zip = new ZipFile();
  const bytes = buffer(zip.outputStream);
  for await (const [path, content, mode = DEFAULT_MODE] of files) {
    await new Promise<void>((taken) =>
      // A backslash is a letter like any other on Linux, but in a zip it would start a folder.
      zip.addReadStreamLazy(path.replaceAll("\\", "_"), { ...FIXED_DATE, mode }, (provide) => {
        provide(null, Readable.from([Buffer.from(content)]));
        taken();
      }),
    );
  }
  zip.end();
  return bytes;
}
