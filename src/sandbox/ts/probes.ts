import type { AnyNode, CallExpression } from "acorn";

/** The name under which a rewritten module is given its `Runtime`. */
export const RUNTIME = "$lab";

export interface Insertion {
  offset: number;
  text: string;
}

/** A report to the runtime, written around one child of a node. */
export interface Probe {
  target: AnyNode;
  open: Insertion;
  close?: Insertion;
}

function around(target: AnyNode, open: string, close: string): Probe {
  return {
    target,
    open: { offset: target.start, text: open },
    close: { offset: target.end, text: close },
  };
}

function before(target: AnyNode, call: string): Probe {
  if (target.type === "BlockStatement") {
    return { target, open: { offset: target.start + 1, text: `${call};` } };
  }
  return target.type.endsWith("Statement")
    ? around(target, `{${call};`, "}")
    : around(target, `(${call},`, ")");
}

function isNamed(node: AnyNode, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}

/** Around the last argument, so that nothing else runs between it and the print. */
function printProbe({ callee, arguments: given }: CallExpression): Probe | undefined {
  const last = given.at(-1);
  if (callee.type !== "MemberExpression" || !last || last.type === "SpreadElement")
    return undefined;
  const { object, property } = callee;
  if (!isNamed(object, "console") || !isNamed(property, "log")) return undefined;
  return around(last, `${RUNTIME}.print(${property.loc?.start.line},(`, "))");
}

/**
 * Loops, functions and awaits report their lines, which is how a hang gets one. So does
 * `console.log`, whose line is slow to find in a stack.
 */
export function probeFor(node: AnyNode): Probe | undefined {
  const line = node.loc?.start.line;
  switch (node.type) {
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
      return before(node.body, `${RUNTIME}.loop(${line})`);
    case "ForOfStatement":
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return before(node.body, `${RUNTIME}.step(${line})`);
    case "AwaitExpression":
      return before(node.argument, `${RUNTIME}.wait(${line})`);
    case "CallExpression":
      return printProbe(node);
    default:
      return undefined;
  }
}
