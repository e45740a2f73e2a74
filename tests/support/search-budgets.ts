/** Gzipped bytes. Together they are the 150 kB that a first result may cost. */
export const searchBudgets = { script: 25_000, index: 125_000 };
