import { readFileSync } from "node:fs";
import { format } from "prettier";
import { expect, test } from "vitest";
import { VALUE_OPERATORS } from "../course/schema/patterns";
import { jsonSchema, SCHEMAS } from "./json-schemas";

const PAGE = "docs/format.md";

/** Past references, lists and maps, to the schema that has fields. */
function objectOf(schema, root) {
  if (schema.properties) return schema;
  const inner = schema.$ref
    ? root.definitions[schema.$ref.split("/").pop()]
    : (schema.allOf?.[0] ?? schema.items ?? schema.additionalProperties);
  return objectOf(inner, root);
}

/** For "step checks", the fields of a step's checks; "= a b" keeps only those. */
function tableFor(marker) {
  const [[name, ...path], only] = marker.split(" = ").map((words) => words.split(" "));
  const root = JSON.parse(jsonSchema(name));
  const { properties, required = [] } = path.reduce(
    (schema, key) => objectOf(schema.properties[key], root),
    root,
  );
  const rows = Object.entries<any>(properties)
    .filter(([field]) => only?.includes(field) ?? true)
    .map(([field, { description = "", enum: choices, default: usual }]) => {
      const label = required.includes(field) ? `**\`${field}\`**` : `\`${field}\``;
      const oneOf = choices ? ` One of ${choices.map((one) => `\`${one}\``).join(", ")}.` : "";
      const fallback = usual && typeof usual !== "object" ? ` Default: \`${usual}\`.` : "";
      return `| ${label} | ${description}${oneOf}${fallback} |\n`;
    });
  return `| Field | Meaning |\n| - | - |\n${rows.join("")}\n`;
}

test("the reference page's tables are those of the schemas (vitest -u rewrites them)", async () => {
  const page = readFileSync(PAGE, "utf8").replace(
    /(<!-- fields: (.*) -->\n\n)(\|.*\n)*/g,
    (_, comment, marker) => comment + tableFor(marker),
  );
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot(`../../${PAGE}`);
});

test("the reference page names every field and operator", () => {
  const names = new Set(VALUE_OPERATORS);
  for (const name of Object.keys(SCHEMAS)) {
    JSON.parse(jsonSchema(name), (key, value) => {
      if (key === "properties") for (const field of Object.keys(value)) names.add(field);
      return value;
    });
  }
  const words = new Set(
    readFileSync(PAGE, "utf8")
      .match(/`[^`\n]+`/g)
      .flatMap((code) => code.split(/[^\w$]+/)),
  );
  expect(names.size).toBeGreaterThan(50);
  expect([...names].filter((name) => !words.has(name))).toEqual([]);
});
