export const PLATFORMS = ["gradescope", "classroom50", "github"] as const;
export type Platform = (typeof PLATFORMS)[number];
