export const LANGUAGE_IDS = ["typescript", "javascript", "java", "python"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];
