/** Measured to fit in 1 GB, with the hash table at its worst. */
export const DEFAULT_POSITIONS = 20_000_000;
/** With more, the hash table would outgrow a typed array's indexes. */
export const MOST_POSITIONS = 500_000_000;
