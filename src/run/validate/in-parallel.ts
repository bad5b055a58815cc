export interface WorkOptions {
  signal?: AbortSignal;
  /** How many programs run at once. */
  concurrency?: number;
  onProgress?: (done: number, total: number, lesson: string) => void;
}

/** The results in the order of the tasks; once aborted, only those that were finished. */
export async function inParallel<Task extends { lesson: string }, Result>(
  tasks: Task[],
  perform: (task: Task) => Promise<Result>,
  { signal, concurrency = 1, onProgress }: WorkOptions,
): Promise<Result[]> {
  const results: Result[][] = [];
  const queue = tasks.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, task] of queue) {
      const result = await perform(task);
      if (signal?.aborted) return;
      results[index] = [result];
      done += 1;
      onProgress?.(done, tasks.length, task.lesson);
    }
  };
  await Promise.all(Array.from({ length: concurrency }, work));
  return results.flat();
}
