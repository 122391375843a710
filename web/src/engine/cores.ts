// The Workers setting.

export const WORKER_CHOICES = ["auto", 1, 2, 4, 8] as const;
export type WorkerChoice = (typeof WORKER_CHOICES)[number];
export const DEFAULT_WORKERS: WorkerChoice = "auto";
