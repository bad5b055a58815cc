import { z } from "zod";
import { mistakeCondition } from "../course/schema/checks";
import { courseFile, lessonFrontMatter, stepFrontMatter } from "../course/schema/files";
import { scenariosFile } from "../course/schema/scenarios";

export const SCHEMAS = {
  course: courseFile,
  scenarios: scenariosFile,
  lesson: lessonFrontMatter,
  step: stepFrontMatter,
  mistake: mistakeCondition,
};
export type SchemaName = keyof typeof SCHEMAS;

/** For an editor's completion: made from the very schema that parses the file. */
export function jsonSchema(name: SchemaName): string {
  const schema = z.toJSONSchema(SCHEMAS[name], { io: "input", target: "draft-7" });
  return `${JSON.stringify(schema, null, 2)}\n`;
}
