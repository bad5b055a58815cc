import { mergeWork } from "./merge";
import { checkWorkFileSize, readWorkFile } from "./read-work-file";
import type { WorkStore } from "./store";

export interface ImportSummary {
  /** How many steps the file has work on. */
  steps: number;
  /** How many of them had a different draft here too. Both versions are kept. */
  conflicts: number;
}

/** Merges a work file into the store. If it rejects, nothing has changed. */
export async function importWork(store: WorkStore, blob: Blob): Promise<ImportSummary> {
  checkWorkFileSize(blob.size);
  const file = readWorkFile(new Uint8Array(await blob.arrayBuffer()));
  if (file.course.id !== store.courseId) {
    throw new Error(`It is work on another course, “${file.course.title}”. Import it there.`);
  }
  const now = store.now();
  let conflicts = 0;
  for (const { id, work } of file.steps) {
    store.update(id, (mine) => {
      const merged = mergeWork(mine, work, now);
      const [newest] = merged.kept;
      if (newest && ![...mine.kept, ...work.kept].includes(newest)) conflicts += 1;
      return merged;
    });
  }
  if (file.name && !store.name().trim()) store.setName(file.name);
  const { place } = file;
  if (place && place.at > (store.lastPlace()?.at ?? -1)) store.visit(place, place.at);
  const withHistory = file.steps.filter(({ attempts }) => attempts.length > 0);
  await Promise.all(withHistory.map(({ id, attempts }) => store.history.add(id, attempts)));
  return { steps: file.steps.length, conflicts };
}
