import { requiredFields } from "../schemas";
import { indented, type Dialect } from "./dialect";

const support: Dialect["support"] = {
  expect: String.raw`function expect(tool: string, input: Input, required: string[], optional: string[]): void {
  const unknown = Object.keys(input).find((key) => ![...required, ...optional].includes(key));
  if (unknown) throw new TypeError(tool + "() got an unexpected keyword argument '" + unknown + "'");
  const missing = required.find((key) => input[key] === undefined);
  if (missing) throw new TypeError(tool + "() is missing the required argument '" + missing + "'");
}`,
  failure: `function failure(name: string, message: string): Error {
  const kind = [TypeError, RangeError, SyntaxError, ReferenceError].find((k) => k.name === name);
  return Object.assign(new (kind ?? Error)(message), { name });
}`,
  still: `const uses = new Map<string, number>();

/** True for the first few times that a result is asked for. */
function still(result: string, times: number): boolean {
  uses.set(result, (uses.get(result) ?? 0) + 1);
  return (uses.get(result) ?? 0) <= times;
}`,
  fill: String.raw`/** Puts the input's values where a result quotes them. */
function fill(template: any, input: Input, asText = false): any {
  if (Array.isArray(template)) return template.map((item) => fill(item, input));
  if (typeof template === "object" && template !== null) {
    return Object.fromEntries(Object.entries(template).map(([k, v]) => [k, fill(v, input)]));
  }
  if (typeof template !== "string") return template;
  const inside = (value: any, key: string): any => {
    if (Array.isArray(value)) return value[Number(key)];
    return value instanceof Object && Object.hasOwn(value, key) ? value[key] : undefined;
  };
  const find = (path: string): any => path.split(".").reduce(inside, { input }) ?? "unknown";
  const whole = /^\{\{\s*([\w.]+)\s*\}\}$/.exec(template);
  if (whole && !asText) return find(whole[1]);
  return template.replace(/\{\{\s*([\w.]+)\s*\}\}/g, (_, path) =>
    typeof find(path) === "string" ? find(path) : JSON.stringify(find(path)),
  );
}`,
  matches: String.raw`/** In a pattern, * is any text, and an object needs only the keys that it names. */
function matches(pattern: any, value: any): boolean {
  if (typeof pattern === "string") {
    const pieces = pattern.split(/(?<!\\)\*/).map((piece) => piece.replaceAll("\\*", "*"));
    const source = pieces.map((piece) => piece.replace(/[^\w\s]/g, "\\$&")).join(".*");
    return typeof value === "string" && new RegExp("^" + source + "$", "s").test(value);
  }
  if (typeof pattern !== "object" || pattern === null) return pattern === value;
  let data = value;
  try {
    if (typeof value === "string") data = JSON.parse(value);
  } catch {}
  if (Array.isArray(pattern)) {
    const sameLength = Array.isArray(data) && data.length === pattern.length;
    return sameLength && pattern.every((p, i) => matches(p, data[i]));
  }
  const isObject = (v: any): boolean => typeof v === "object" && v !== null && !Array.isArray(v);
  const json = (v: any): string => {
    if (Array.isArray(v)) return "[" + v.map(json).join(", ") + "]";
    if (!isObject(v)) return JSON.stringify(v);
    return "{" + Object.keys(v).sort().map((k) => json(k) + ": " + json(v[k])).join(", ") + "}";
  };
  return Object.entries<any>(pattern).every(([key, p]) => {
    if (key === "$contains") {
      if (Array.isArray(value)) return value.some((item) => matches(p, item));
      if (value === undefined || (typeof p === "object" && p !== null)) return false;
      const text = typeof value === "string" ? value : json(value);
      const forms = [text, text.replace(/\s+/g, " ")];
      return forms.some((form) => matches(("*" + p + "*").toLowerCase(), form.toLowerCase()));
    }
    if (key === "$not") return !matches(p, value);
    if (key === "$anyOf") return p.some((one: any) => matches(one, value));
    if (key === "$allOf") return p.every((one: any) => matches(one, value));
    if (key === "$exactly") return json(p) === json(value);
    if (key === "$absent") return (value === undefined || value === null) === p;
    if (key === "$min") return typeof value === "number" && value >= p;
    if (key === "$max") return typeof value === "number" && value <= p;
    if (key === "$length") {
      return (typeof value === "string" || Array.isArray(value)) && matches(p, value.length);
    }
    if (!isObject(data)) return false;
    const snakeCase = key.replace(/(?<=[a-z0-9])[A-Z]/g, (letter) => "_" + letter.toLowerCase());
    const fields = new Map(Object.entries(data));
    return matches(p, fields.get(fields.has(key) ? key : snakeCase));
  });
}`,
};

const RESERVED = `arguments await break case catch class const continue debugger default delete do
  else enum eval export extends false finally for function if implements import in instanceof
  interface let new null package private protected public return static super switch this throw
  true try typeof undefined uses var void while with yield`;

export const typescript: Dialect = {
  atoms: {},
  and: " && ",
  header: [
    `// The lesson's tools. Their results are made up, so nothing here touches the real world.
import type Anthropic from "@anthropic-ai/sdk";`,
    "type Input = Record<string, any>;",
  ],
  constant: (name, value) => `export const ${name} = ${value};`,
  schemas: (value) => `export const TOOLS: Anthropic.Tool[] = ${value};`,
  reserved: RESERVED.split(/\s+/),
  functions(tools) {
    const entries = tools.map(({ name, identifier }) =>
      name === identifier ? name : `${name}: ${identifier}`,
    );
    return [
      `export const FUNCTIONS: Record<string, (input: any) => Promise<any>> = { ${entries.join(", ")} };`,
      ...tools.flatMap(({ name, identifier }) =>
        name === identifier ? [] : `export { ${identifier} as ${name} };`,
      ),
    ].join("\n");
  },
  define({ name, identifier }, tool, body) {
    const lists = [name, requiredFields(tool), tool.optional].map((each) => JSON.stringify(each));
    const guard = `expect(${lists[0]}, input, ${lists[1]}, ${lists[2]});`;
    const opening = `export async function ${identifier}(input: any = {}): Promise<any> {`;
    return [opening, ...indented([guard, ...body], 2), "}"];
  },
  when: (condition, body) => [`if (${condition}) {`, ...indented(body, 2), "}"],
  fieldEquals: (field, value) => `input[${JSON.stringify(field)}] === ${value}`,
  give: (value) => `return ${value};`,
  fail: (name, message) =>
    name === "Error" ? `throw new Error(${message});` : `throw failure("${name}", ${message});`,
  callCode: (name, module) =>
    `return (await (await import(${JSON.stringify(module)})).${name}(input)) ?? null;`,
  support,
};
