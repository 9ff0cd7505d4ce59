// Makes a handout's files a pnpm workspace that installs from its lockfile as it is.
import { parseAllDocuments } from "yaml";
import { asJson } from "../../base/json.ts";
import { decode } from "../../base/text.ts";
import type { Files } from "../files.ts";

const LOCKFILE = "pnpm-lock.yaml";
const MANIFEST = /^packages\/([^/]+)\/package\.json$/;
const GRADE = "node ../../grader/scripts/labgrade.js";

interface Manifest {
  name?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function asWorkspace(files: Files): Files {
  const packages = [...files].flatMap(([path, content]) => {
    const [, folder] = MANIFEST.exec(path) ?? [];
    return folder ? [{ path, folder, manifest: JSON.parse(decode(Buffer.from(content))) as Manifest }] : [];
  });
  // The first document is about pnpm itself.
  const documents = parseAllDocuments(String(files.get(LOCKFILE)));
  const changed: Files = new Map();

  for (const { path, folder, manifest } of packages) {
    // pnpm looks for a script in the nearest package, and a student is often inside a lab's.
    const start = manifest.scripts?.start && `${GRADE} play ${folder}`;
    const scripts = { start, grade: GRADE, play: `${GRADE} play` };
    changed.set(path, asJson({ ...manifest, scripts, devDependencies: undefined }));

    const links = Object.entries(manifest.dependencies ?? {}).flatMap(([name, specifier]) => {
      const linked = packages.find((other) => other.manifest.name === name);
      return linked ? [[name, { specifier, version: `link:../${linked.folder}` }]] : [];
    });
    const importer = links.length > 0 ? { dependencies: Object.fromEntries(links) } : {};
    documents.at(-1)?.setIn(["importers", `packages/${folder}`], importer);
  }
  changed.set(
    LOCKFILE,
    documents.map((document) => document.toString({ lineWidth: 0, flowCollectionPadding: false })).join(""),
  );
  return new Map([...files, ...changed]);
}
