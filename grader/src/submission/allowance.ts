import { type Limits, MEGABYTE } from "../base/limits.ts";
import { type Entry, MAX_LISTED, tooManyEntries, Unreadable } from "./entries.ts";

/** A zip inside a zip is unpacked whole, clutter included, so it may be larger than what counts. */
const NESTED_ZIP_FACTOR = 5;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Enforces the submission limits from the sizes in the file listings, before anything is unpacked. */
export class Allowance {
  private listed = 0;
  private files = 0;
  private zips = 0;
  private bytes = 0;
  private nestedZipBytes = 0;

  constructor(private readonly limits: Limits) {}

  /** `kept` are the entries of a listing that are not clutter. Throws once a limit is passed. */
  spend(listed: number, kept: Entry[]): void {
    const { submissionFiles, submissionMB } = this.limits;
    this.listed += listed;
    for (const { path, size, file } of kept) {
      this[isZip(path) ? "zips" : "files"]++;
      if (!isZip(path)) this.bytes += size;
      else if (!file) this.nestedZipBytes += size;
    }
    if (this.listed > MAX_LISTED) throw tooManyEntries("The submission");
    if (Math.max(this.files, this.zips) > submissionFiles)
      throw new Unreadable(`The submission has more than ${submissionFiles} files.`);
    if (Math.max(this.bytes, this.nestedZipBytes / NESTED_ZIP_FACTOR) > submissionMB * MEGABYTE)
      throw new Unreadable(`The submission is larger than ${submissionMB} MB.`);
  }
}
