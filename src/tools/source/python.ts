import { requiredFields } from "../schemas";
import { indented, type Dialect } from "./dialect";

const support: Dialect["support"] = {
  expect: `def expect(tool: str, args: tuple, named: dict, fields: list, required: list) -> dict:
    input = {**dict(zip(fields, args)), **named}
    for key in input:
        if key not in fields:
            raise TypeError(f"{tool}() got an unexpected keyword argument '{key}'")
    for key in required:
        if key not in input:
            raise TypeError(f"{tool}() is missing the required argument '{key}'")
    return input`,
  failure: `def failure(name: str, message: str) -> Exception:
    import builtins

    return (getattr(builtins, name, None) or type(name, (Exception,), {}))(message)`,
  still: `uses: dict[str, int] = {}


def still(result: str, times: int) -> bool:
    """True for the first few times that a result is asked for."""
    uses[result] = uses.get(result, 0) + 1
    return uses[result] <= times`,
  fill: String.raw`def fill(template: Any, input: dict, as_text: bool = False) -> Any:
    """Puts the input's values where a result quotes them."""
    import json, re

    if isinstance(template, list):
        return [fill(item, input) for item in template]
    if isinstance(template, dict):
        return {key: fill(value, input) for key, value in template.items()}
    if not isinstance(template, str):
        return template

    def find(quote: re.Match) -> Any:
        value: Any = {"input": input}
        try:
            for key in quote[1].split("."):
                value = value[int(key) if isinstance(value, list) else key]
        except (LookupError, TypeError, ValueError):
            return "unknown"
        return "unknown" if value is None else value

    def text(quote: re.Match) -> str:
        value = find(quote)
        if isinstance(value, str):
            return value
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)

    quotes = re.compile(r"\{\{\s*([\w.]+)\s*\}\}")
    whole = quotes.fullmatch(template)
    return find(whole) if whole and not as_text else quotes.sub(text, template)`,
  matches: String.raw`def matches(pattern: Any, value: Any) -> bool:
    """In a pattern, * is any text, and a dict needs only the keys it names. ... is no value."""
    import json, re

    def dump(data: Any) -> str:
        return json.dumps(data, sort_keys=True, ensure_ascii=False)

    def text(data: Any) -> str:
        return (data if isinstance(data, str) else dump(data)).lower()

    if isinstance(pattern, str):
        pieces = [re.escape(p.replace("\\*", "*")) for p in re.split(r"(?<!\\)\*", pattern)]
        return isinstance(value, str) and bool(re.fullmatch(".*".join(pieces), value, re.S))
    if not isinstance(pattern, (list, dict)):
        return pattern == value and isinstance(pattern, bool) == isinstance(value, bool)
    try:
        data = json.loads(value) if isinstance(value, str) else value
    except ValueError:
        data = value
    if isinstance(pattern, list):
        same_length = isinstance(data, list) and len(data) == len(pattern)
        return same_length and all(map(matches, pattern, data))

    def contains(part: Any) -> bool:
        if isinstance(value, list):
            return any(matches(part, item) for item in value)
        if value is ... or isinstance(part, (list, dict)):
            return False
        forms = [text(value), re.sub(r"\s+", " ", text(value))]
        return any(matches(f"*{text(part)}*", form) for form in forms)

    def has_length(length: Any) -> bool:
        if isinstance(value, str):  # Counted as JavaScript counts it.
            return matches(length, len(value.encode("utf-16-le", "replace")) // 2)
        return isinstance(value, list) and matches(length, len(value))

    def has_field(key: str, field: Any) -> bool:
        snake_case = re.sub(r"(?<=[a-z0-9])[A-Z]", lambda letter: "_" + letter[0].lower(), key)
        return isinstance(data, dict) and matches(field, data.get(key, data.get(snake_case, ...)))

    is_number = type(value) in (int, float)
    operators = {
        "$contains": contains,
        "$not": lambda p: not matches(p, value),
        "$anyOf": lambda p: any(matches(one, value) for one in p),
        "$allOf": lambda p: all(matches(one, value) for one in p),
        "$exactly": lambda p: value is not ... and dump(p) == dump(value),
        "$absent": lambda p: (value is None or value is ...) == p,
        "$min": lambda p: is_number and value >= p,
        "$max": lambda p: is_number and value <= p,
        "$length": has_length,
    }
    return all(
        operators[key](p) if key in operators else has_field(key, p) for key, p in pattern.items()
    )`,
};

/** Keywords, then the names that the code above relies on. */
const RESERVED = `and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield
  all any bool dict float getattr int isinstance len list map str tuple type uses zip`;

export const python: Dialect = {
  atoms: { null: "None", true: "True", false: "False" },
  and: " and ",
  header: [
    `# The lesson's tools. Their results are made up, so nothing here touches the real world.
from typing import Any`,
  ],
  constant: (name, value) => `${name} = ${value}`,
  schemas: (value) => `TOOLS: list[Any] = ${value}`,
  reserved: RESERVED.split(/\s+/),
  functions(tools) {
    const entries = tools.map(({ name, identifier }) => `"${name}": ${identifier}`);
    const table = `FUNCTIONS: dict[str, Any] = {${entries.join(", ")}}`;
    if (tools.every(({ name, identifier }) => name === identifier)) return table;
    return `${table}


def __getattr__(name: str) -> Any:
    """Lets a function that had to be renamed be imported under its tool's name."""
    if name not in FUNCTIONS:
        raise AttributeError(name)
    return FUNCTIONS[name]`;
  },
  define({ name, identifier }, tool, body) {
    const lists = [Object.keys(tool.input), requiredFields(tool)].map((each) =>
      JSON.stringify(each),
    );
    const guard = `input = expect("${name}", args, named, ${lists.join(", ")})`;
    return [
      `def ${identifier}(*args: Any, **named: Any) -> Any:`,
      ...indented([guard, ...body], 4),
    ];
  },
  when: (condition, body) => [`if ${condition}:`, ...indented(body, 4)],
  fieldEquals: (field, value) => `input.get(${JSON.stringify(field)}) == ${value}`,
  give: (value) => `return ${value}`,
  fail: (name, message) =>
    name === "Error" ? `raise RuntimeError(${message})` : `raise failure("${name}", ${message})`,
  support,
};
