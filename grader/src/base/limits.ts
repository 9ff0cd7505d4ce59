export interface Limits {
  turnSeconds: number;
  labSeconds: number;
  memoryMB: number;
  outputMB: number;
  processes: number;
  submissionMB: number;
  submissionFiles: number;
}

export const DEFAULT_LIMITS: Limits = {
  turnSeconds: 2,
  labSeconds: 60,
  memoryMB: 512,
  outputMB: 8,
  processes: 64,
  submissionMB: 20,
  submissionFiles: 2000,
};

export const MEGABYTE: number = 1024 * 1024;
