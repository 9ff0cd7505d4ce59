// Makes the program that has a known mistake.
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import type { Mistake } from "../../course/mistakes.ts";
import type { Sources } from "../../languages/language.ts";

export function withText(sources: Sources, changed: SourceFile, text: string): Sources {
  const files = sources.files.map((file) => (file === changed ? { ...file, text, bytes: undefined } : file));
  return { ...sources, files, entry: files[0] as SourceFile };
}

export function withMistake(right: Sources, mistake: Mistake, refuse: (cause: string) => never): Sources {
  return [mistake, ...mistake.and].reduce((sources, edit) => {
    const own = sources.files.filter(
      (file) => isOwn(file) && `/${file.path}`.endsWith(edit.file ? `/${edit.file}` : ""),
    );
    const places = own.flatMap((file) =>
      file.text
        .split(edit.replace)
        .slice(1)
        .map(() => file),
    );
    const [file] = places;
    if (!file || places.length > 1)
      return refuse(
        `${JSON.stringify(edit.replace)} must be in the program once, but is there ${places.length} times`,
      );
    return withText(sources, file, file.text.split(edit.replace).join(edit.with));
  }, right);
}
