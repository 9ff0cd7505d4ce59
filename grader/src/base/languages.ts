export const LANGUAGE_IDS = ["typescript", "javascript", "java", "python", "c", "cpp"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];
