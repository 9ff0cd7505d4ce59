import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** Not all of /usr: people keep their own files in /usr/local and /usr/src. */
const SYSTEM = [
  ...["bin", "sbin", "lib", "lib64"].flatMap((name) => [`/usr/${name}`, `/${name}`]),
  ...["/usr/libexec", "/usr/share", "/etc/alternatives", "/etc/ld.so.cache"],
];

const isWithin = (path: string, folder: string): boolean => path.startsWith(`${folder}/`);

/**
 * bubblewrap's arguments that show the system and the `wanted` paths, read-only.
 * `secrets` stay out of sight even if they lie inside one of those.
 */
export function readOnlyView(wanted: string[], secrets: string[]): string[] {
  const system = SYSTEM.filter(existsSync);
  const hidden = [...new Set(secrets.filter(existsSync).map((path) => realpathSync(path)))];
  const hiddenInSystem = outermostWithin(system, hidden);
  const isShown = (path: string): boolean =>
    system.some((folder) => isWithin(`${path}/`, folder)) &&
    !hiddenInSystem.some((folder) => isWithin(path, folder));
  const extras = wanted.filter((path) => !isShown(path) && existsSync(path));
  const hiddenInExtras = outermostWithin(extras, hidden);

  return [
    ...["/etc", "/usr"].flatMap(openFolder),
    ...system.flatMap((path) => (lstatSync(path).isSymbolicLink() ? link(path) : show(path))),
    ...hiddenInSystem.flatMap(cover),
    ...extras.flatMap((path) => [...openFolder(dirname(path)), ...show(path)]),
    ...hiddenInExtras.flatMap(cover),
    // A cover is a file system in memory, with no limit on its size.
    ...[...hiddenInSystem, ...hiddenInExtras].filter(isFolder).flatMap((path) => ["--remount-ro", path]),
  ];
}

function outermostWithin(folders: string[], paths: string[]): string[] {
  const inside = paths.filter((path) => folders.some((folder) => isWithin(path, folder)));
  return inside.filter((path) => !inside.some((other) => isWithin(path, other)));
}

const isFolder = (path: string): boolean => statSync(path).isDirectory();
const show = (path: string): string[] => ["--ro-bind", path, path];
const link = (path: string): string[] => ["--symlink", readlinkSync(path), path];
const cover = (path: string): string[] =>
  isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
/** Folders that bubblewrap makes on the way to a mount are closed to other users, unless they are asked for. */
const openFolder = (path: string): string[] => ["--perms", "0755", "--dir", path];
