import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { splitSections } from "../../src/course/parse/markdown";

/** Types in each fence of the tutorial that names a file, as its reader would. */
export function followTutorial(course: string) {
  const lines = readFileSync("docs/authoring.md", "utf8").split("\n");
  const fences = splitSections(lines, { file: "", line: 1 }).flatMap((section) => section.fences);
  for (const { info, text } of fences) {
    if (!info[2]) continue;
    const path = join(course, info[2]);
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, text);
  }
}
