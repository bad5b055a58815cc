import { crashOf, inLanguage, type Case, type Diagnosis } from "./diagnosis";
import { bareCode, lineMatching } from "./source";

const UNKNOWN = /^(?:name '(\w+)'|(\w+)) is not defined|^Can't find variable: (\w+)/;
const UNSET = /^cannot access local variable '(\w+)'/;

/** The line that makes the name as a variable, or as a function's parameter. */
function madeAt(found: Case, name: string): number | undefined {
  const pattern = inLanguage(found, {
    ts: String.raw`\b(?:const|let|var)\s+${name}\b|\bfunction\s+\w+\((?:[^)]*,)?\s*${name}\b`,
    python: String.raw`^\s*${name}\s*(?::[^=]+)?=(?!=).*[^,\s]\s*$|\bdef\s+\w+\((?:[^)]*,)?\s*${name}\b`,
  });
  return lineMatching(bareCode(found.code, found.trace.language), new RegExp(pattern));
}

function adviceFor(found: Case, name: string): string {
  const line = madeAt(found, name);
  if (!line) {
    return `That line can see nothing called \`${name}\`. Check its spelling, and that you make or import it first. If you copied it from the lesson, put the name that you chose in its place.`;
  }
  const reach = inLanguage(found, {
    ts: "only inside the braces `{ }` that it belongs to. Move the code that uses it inside them, or declare it with `let` above them",
    python:
      "only once that line has run, and only inside its own function. Check the order of your lines, and that code which belongs in the function is indented under its `def`",
  });
  return `\`${name}\` is made on line ${line}, but it exists ${reach}.`;
}

export function unknownName(found: Case): Diagnosis | undefined {
  const error = crashOf(found);
  if (error?.name !== "ReferenceError" && error?.name !== "NameError") return undefined;
  const name = UNKNOWN.exec(error.message)?.slice(1).find(Boolean);
  return name ? { id: "unknown-name", text: adviceFor(found, name) } : undefined;
}

export function unsetVariable(found: Case): Diagnosis | undefined {
  const name = UNSET.exec(crashOf(found)?.message ?? "")?.[1];
  if (!name) return undefined;
  return {
    id: "unset-variable",
    text: `This function sets \`${name}\` somewhere, so Python takes it for the function's own variable, and it has no value yet. Give it one inside the function, before this line, whichever way the code gets there.`,
  };
}
