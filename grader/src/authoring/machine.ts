import type { Setup } from "../course/schema.ts";

/** For a course that names none: versions new enough for whatever students have installed. */
const DEFAULT_VERSIONS = { python: "3.14", java: "25", node: "22" };

/** The setup of a machine that a bundle installs. */
export function installedSetup(setup: Setup): Setup {
  return { ...setup, toolchains: { ...DEFAULT_VERSIONS, ...setup.toolchains } };
}

/** What the templates need, to install a course's toolchains and packages and to tell students of them. */
export function machineValues(setup: Setup): Record<string, string> {
  const { toolchains, pythonPackages } = installedSetup(setup);
  const requirements = Object.values(pythonPackages).join(" ");
  return {
    ...toolchains,
    requirements,
    packagesNote: requirements
      ? `Beyond Python's own modules, you may import these, and no others: \`python3 -m pip install ${requirements}\``
      : "Use only the modules that come with your language.",
  };
}
