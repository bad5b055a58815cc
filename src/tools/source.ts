import type { Lesson, Scenario } from "../course/course";
import type { Tool, ToolResult } from "../course/schema/scenarios";
import { isObject, type Json } from "../trace/json";
import { LANGUAGES, type Language } from "../trace/languages";
import { toolSchemas } from "./schemas";
import { literal, type Dialect } from "./source/dialect";
import { python } from "./source/python";
import { typescript } from "./source/typescript";
import { splitError } from "./toolbox";

const DIALECTS: Record<Language, Dialect> = { ts: typescript, python };

interface Writer extends Dialect {
  value: (value: Json) => string;
}

function isPlain([key, value]: [string, Json]): boolean {
  const exact = typeof value === "string" ? !value.includes("*") : typeof value !== "object";
  return exact && !key.startsWith("$");
}

function conditionsOf({ when, times }: ToolResult, id: string, writer: Writer): string[] {
  const limit = times === undefined ? [] : [`still("${id}", ${times})`];
  if (when === undefined) return limit;
  if (!isObject(when) || !Object.entries(when).every(isPlain)) {
    return [`matches(${writer.value(when)}, input)`, ...limit];
  }
  const fields = Object.entries(when);
  return [...fields.map(([key, value]) => writer.fieldEquals(key, writer.value(value))), ...limit];
}

function statementOf({ returns = null, throws }: ToolResult, writer: Writer): string {
  const filled = (template: Json, ...more: string[]): string => {
    const source = writer.value(template);
    return source.includes("{{") ? `fill(${[source, "input", ...more].join(", ")})` : source;
  };
  if (throws === undefined) return writer.give(filled(returns));
  const { name, message } = splitError(throws);
  return writer.fail(name, filled(message, writer.value(true)));
}

function bodyOf(name: string, tool: Tool, results: ToolResult[], writer: Writer): string[] {
  const lines: string[] = [];
  for (const [index, result] of results.entries()) {
    const conditions = conditionsOf(result, `${name} ${index + 1}`, writer);
    const statement = statementOf(result, writer);
    if (conditions.length === 0) return [...lines, statement];
    lines.push(...writer.when(conditions.join(writer.and), [statement]));
  }
  const gap =
    tool.code === undefined ? "has no result for this input" : "runs as the lesson's code";
  return [...lines, writer.fail("Error", writer.value(`${name}() ${gap}`))];
}

/**
 * The `tools` module as a file that does what the lab's tools do: for a learner to read, and to
 * run outside the lab. With a scenario, that scenario's own results come first.
 */
export function toolsSource(
  lesson: Pick<Lesson, "tools" | "constants">,
  language: Language,
  scenario?: Pick<Scenario, "results">,
): string {
  const dialect = DIALECTS[language];
  const value = (data: Json): string => literal(data, dialect.atoms, LANGUAGES[language].indent);
  const writer = { ...dialect, value };
  const functions = Object.entries(lesson.tools).map(([name, tool]) => {
    const results = [...(scenario?.results[name] ?? []), ...tool.results];
    return dialect.define(name, tool, bodyOf(name, tool, results, writer)).join("\n");
  });
  const support = Object.entries(dialect.support).flatMap(([name, code]) =>
    functions.some((source) => source.includes(`${name}(`)) ? code : [],
  );
  const sections = [
    ...dialect.header,
    ...Object.entries(lesson.constants).map(([name, data]) => dialect.constant(name, value(data))),
    ...functions,
    dialect.functions(Object.keys(lesson.tools)),
    dialect.schemas(value(toolSchemas(lesson.tools))),
    ...support,
  ];
  return `${sections.join("\n\n")}\n`;
}
