import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { folderWith } from "./folders.ts";

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}

/** A file's content may come with yazl's options, as [content, options]. */
export function zipOf(files) {
  const zip = new ZipFile();
  for (const [path, file] of Object.entries(files)) {
    const [content, options] = Array.isArray(file) ? file : [file];
    zip.addBuffer(Buffer.from(content), path, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** The path of a new file with this content. */
export const fileWith = (name, content) => join(folderWith({ [name]: content }), name);
