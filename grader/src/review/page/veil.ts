// While names are hidden, they are also kept out of file names, comments and output.
import { useSession } from "./session.ts";

export type Veil = (text: string) => string;

/** Returns what hides this student's name in a text. Each of `paths` becomes "File 1.py" and so on. */
export function useVeil(student: string | undefined, paths: string[] = []): Veil {
  const { hidesNames, overview } = useSession();
  if (!hidesNames) return (text) => text;
  const name = overview.students.find(({ id }) => id === student)?.name ?? "";
  const words = name.match(/[\p{L}\d]{2,}|\p{sc=Han}/gu)?.sort((a, b) => b.length - a.length) ?? [];
  const names = words.length > 0 ? [`(?<!\\p{L})(?:${words.join("|")})+(?!\\p{L})`] : [];
  const files = paths
    .toSorted((a, b) => b.length - a.length)
    .map((path) => path.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp([...files, ...names, "(?!)"].join("|"), "giu");
  return (text) =>
    text.replace(pattern, (found) =>
      paths.includes(found) ? `File ${paths.indexOf(found) + 1}${/\.\w+$/.exec(found)?.[0] ?? ""}` : "•••",
    );
}
