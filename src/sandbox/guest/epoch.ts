/** Virtual time starts here, so that a run repeats exactly. */
export const EPOCH = Date.UTC(2026, 0, 1);
