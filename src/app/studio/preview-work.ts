import type { Lesson } from "../../course/course";
import { openStep } from "../../progress/open-step";
import type { WorkStore } from "../../progress/store";

/** Lets the preview's code follow the lesson's files again, wherever the author has not edited it. */
export function dropOutdatedDrafts(work: WorkStore, lesson: Lesson): void {
  for (const language of lesson.languages) {
    for (let step = 1; step <= lesson.steps.length; step++) {
      const { id, draft, outdated } = openStep(work, { lesson, language, step });
      if (outdated && !draft.edited) work.update(id, (kept) => ({ ...kept, draft: undefined }));
    }
  }
}
