import { afterAll, expect, test } from "vitest";
import { tinyFiles } from "../../course/fixtures/tiny-course";
import { lessonsOf } from "../../course/lookup";
import { parseCourse } from "../../course/parse/course";
import { createNodeSandbox } from "../../sandbox/node/sandbox";
import { validateLessons } from "./validate";

const sandbox = createNodeSandbox();
afterAll(() => sandbox.dispose());
const validate = (...edits) =>
  validateLessons(lessonsOf(parseCourse(tinyFiles(...edits)).course), { sandbox });
const FIRST = "greet/steps/01-name.md";
const SECOND = "greet/steps/02-hello.md";

test("a sound lesson has no problems", async () => {
  expect(await validate()).toEqual({ programs: 8, problems: [] });
});

test.each([
  [[FIRST, "prints: [name Ada]", "prints: [start]"], "passes it already"],
  [[SECOND, "[hello Bob]", "[bye Bob]"], "the solution does not pass"],
  [[SECOND, "hello ${who}", "hello Ada"], 'the alternative "an arrow" does not pass'],
  [[FIRST, "prints: [NAME Ada]", "prints: [other]"], "does not get its message"],
  [[FIRST, "prints: [NAME Ada]", "fails: [name]"], "untouched code is told of the mistake"],
  [[FIRST, '"NAME", name', '"name " + name'], 'the mistake "shouts" passes'],
  [["greet/scenarios.yaml", "[start]", "[begin]"], "the starter does not pass"],
  [["greet/lesson.md", "hello Ada…", "hi Ada"], "the transcript shown is wrong"],
  [["greet/lesson.md", "An idea.", "```ts run\nmissing();\n```"], "example fails"],
])("%j is found", async (edit, expected) => {
  const { problems } = await validate(edit);
  expect(problems).toContainEqual(
    expect.objectContaining({ file: edit[0], message: expect.stringContaining(expected) }),
  );
});
