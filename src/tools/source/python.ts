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
    """In a pattern, * is any text, and a dict needs only the keys that it names."""
    import json, re

    if isinstance(pattern, str):
        pieces = [re.escape(p.replace("\\*", "*")) for p in re.split(r"(?<!\\)\*", pattern)]
        return isinstance(value, str) and bool(re.fullmatch(".*".join(pieces), value, re.S))
    if isinstance(pattern, list):
        same_length = isinstance(value, list) and len(value) == len(pattern)
        return same_length and all(map(matches, pattern, value))
    if not isinstance(pattern, dict):
        return pattern == value
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value)
    is_number = type(value) in (int, float)
    operators = {
        "$contains": lambda p: any(matches(p, item) for item in value)
        if isinstance(value, list)
        else matches(f"*{p}*".lower(), text.lower()),
        "$not": lambda p: not matches(p, value),
        "$anyOf": lambda p: any(matches(one, value) for one in p),
        "$allOf": lambda p: all(matches(one, value) for one in p),
        "$exactly": lambda p: p == value,
        "$absent": lambda p: (value is None) == p,
        "$min": lambda p: is_number and value >= p,
        "$max": lambda p: is_number and value <= p,
        "$length": lambda p: isinstance(value, (str, list)) and matches(p, len(value)),
    }
    return all(
        operators[key](p)
        if key in operators
        else isinstance(value, dict) and matches(p, value.get(key))
        for key, p in pattern.items()
    )`,
};

export const python: Dialect = {
  atoms: { null: "None", true: "True", false: "False" },
  and: " and ",
  header: [
    `# The lesson's tools. Their results are made up, so nothing here touches the real world.
from typing import Any`,
  ],
  constant: (name, value) => `${name} = ${value}`,
  schemas: (value) => `TOOLS: list[Any] = ${value}`,
  functions: (names) =>
    `FUNCTIONS: dict[str, Any] = {${names.map((name) => `"${name}": ${name}`).join(", ")}}`,
  define(name, tool, body) {
    const lists = [Object.keys(tool.input), requiredFields(tool)].map((each) =>
      JSON.stringify(each),
    );
    const guard = `input = expect("${name}", args, named, ${lists.join(", ")})`;
    return [`def ${name}(*args: Any, **named: Any) -> Any:`, ...indented([guard, ...body], 4)];
  },
  when: (condition, body) => [`if ${condition}:`, ...indented(body, 4)],
  fieldEquals: (field, value) => `input.get(${JSON.stringify(field)}) == ${value}`,
  give: (value) => `return ${value}`,
  fail: (name, message) =>
    name === "Error" ? `raise RuntimeError(${message})` : `raise failure("${name}", ${message})`,
  support,
};
