import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { lessonsOf } from "../course/lookup";
import { validateLessons } from "../run/validate/validate";
import { EXIT } from "./errors";
import { formatProblem, parseCourseAt } from "./load";
import { courseOption, jsonOption, printJson, RUNS_CODE } from "./options";
import { progressLine } from "./progress-line";
import { withSandbox } from "./with-sandbox";

interface Options {
  course?: string;
  lesson?: string;
  json?: boolean;
}

const MAX_WORKERS = 4;

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

async function validate(argument: string | undefined, options: Options): Promise<void> {
  const path = argument ?? options.course;
  const parsed = parseCourseAt(path, options.lesson);
  const lessons = parsed.course ? lessonsOf(parsed.course) : [];
  const progress = progressLine();
  const concurrency = Math.min(MAX_WORKERS, availableParallelism());
  const { programs, problems: found } = await withSandbox((sandbox) =>
    validateLessons(lessons, { sandbox, concurrency, onProgress: progress.show }),
  );
  progress.clear();

  const problems = [...parsed.problems, ...found];
  const passed = problems.length === 0;
  if (options.json) printJson({ passed, lessons: lessons.length, programs, problems });
  else {
    for (const problem of problems) console.log(formatProblem(problem, path));
    const ran = `${counted(lessons.length, "lesson")}, ${counted(programs, "program")} run`;
    console.log(passed ? `Valid: ${ran}.` : `${counted(problems.length, "problem")}; ${ran}.`);
  }
  if (!passed) process.exitCode = EXIT.notPassed;
}

export function addValidate(program: Command): void {
  program
    .command("validate [course]")
    .description("test a course: every solution, alternative and known mistake is run")
    .option("--lesson <id>", "only this lesson")
    .addOption(courseOption())
    .addOption(jsonOption())
    .addHelpText("after", RUNS_CODE)
    .action(validate);
}
