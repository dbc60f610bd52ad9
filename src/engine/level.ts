/** How strongly a computer plays. */
export const LEVELS = ["easy", "normal", "hard"] as const;

export type Level = (typeof LEVELS)[number];
