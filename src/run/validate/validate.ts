import type { Lesson, Problem } from "../../course/course";
import type { Sandbox } from "../../sandbox/sandbox";
import { introProofs } from "./intro-proofs";
import { inLanguage, stepProofs } from "./proofs";

export interface ValidateOptions {
  sandbox: Sandbox;
  signal?: AbortSignal;
  /** How many programs run at once. */
  concurrency?: number;
  onProgress?: (done: number, total: number, lesson: string) => void;
}

export interface Validation {
  /** How many programs were run. */
  programs: number;
  problems: Problem[];
}

/** Tests lessons like code: every starter, solution, alternative and known mistake is run. */
export async function validateLessons(
  lessons: Lesson[],
  { sandbox, signal, concurrency = 1, onProgress }: ValidateOptions,
): Promise<Validation> {
  const proofs = lessons.flatMap((lesson) =>
    lesson.languages.flatMap((language) => [
      ...introProofs(lesson, language),
      ...stepProofs(lesson, language),
    ]),
  );
  const found: (Problem | undefined)[] = [];
  const queue = proofs.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, { attempt, place, language, lesson }] of queue) {
      const fault = await attempt(sandbox, signal);
      if (signal?.aborted) return;
      if (fault) found[index] = { ...place, message: inLanguage(language, fault) };
      done += 1;
      onProgress?.(done, proofs.length, lesson);
    }
  };
  await Promise.all(Array.from({ length: concurrency }, work));
  return { programs: done, problems: found.filter((problem) => problem !== undefined) };
}
