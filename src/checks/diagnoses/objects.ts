import { happeningsOf, ofKind } from "../happenings";
import { crashOf, type Case, type Diagnosis } from "./diagnosis";

const AS_TEXT = "[object Object]";

/** Only when the failure itself shows it: one stray debugging print is no cause. */
export function objectAsText({ trace, failure }: Case): Diagnosis | undefined {
  const sent = ofKind("request", happeningsOf(trace)).find(({ event }) => event === failure.event);
  const inResult = sent?.facts.results.some(({ content }) => content.includes(AS_TEXT));
  if (!inResult && !failure.happened.includes(AS_TEXT)) return undefined;
  return {
    id: "object-as-text",
    text: `JavaScript writes any object as \`${AS_TEXT}\` when you put it into a string. Use the one field that you need, or \`JSON.stringify(value)\` for all of it.`,
  };
}

export function dictAsObject(found: Case): Diagnosis | undefined {
  const key = /^'dict' object has no attribute '(\w+)'/.exec(crashOf(found)?.message ?? "")?.[1];
  if (!key) return undefined;
  return {
    id: "dict-as-object",
    text: `That value is a dictionary, as a tool call's \`input\` is. If \`${key}\` is one of its keys, read it with \`["${key}"]\`, not \`.${key}\`.`,
  };
}
