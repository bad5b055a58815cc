// Under another name it runs in the global scope, and sees none of the guest's variables.
// oxlint-disable-next-line no-eval
const globalEval = eval;

/** Chromium then compiles every function at once, not at its first call. `eval` ignores it. */
const EAGER = "//# allFunctionsCalledOnLoad";

/** Before the expression's first line. */
export const SCRIPT_HEADER_LINES = 1;

function evaluateNamed(expression: string, name: string): unknown {
  return globalEval(`\n${expression}\n//# sourceURL=${name}`);
}

const probedStack = String(evaluateNamed("Error().stack", "probe.js"));
const evalHasPositions = /probe\.js:2:\d/.test(probedStack);
const heedsEager = /^Error\n +at /.test(probedStack);

/**
 * Gives an expression's value, and the name that stack traces will know its code by. `eager` takes
 * longer now, and less when the code runs.
 */
export function evaluateScript(
  expression: string,
  name: string,
  eager: boolean,
): { url: string; value: unknown } {
  const scope = globalThis as { importScripts?: (url: string) => void; imported?: unknown };
  // Safari gives lines only for code that came from a URL.
  if (!scope.importScripts || (evalHasPositions && !(eager && heedsEager))) {
    return { url: name, value: evaluateNamed(expression, name) };
  }
  const url = URL.createObjectURL(
    new Blob([`${EAGER}\nglobalThis.imported=${expression}`], { type: "text/javascript" }),
  );
  try {
    scope.importScripts(url);
    return { url, value: scope.imported };
  } finally {
    delete scope.imported;
    URL.revokeObjectURL(url);
  }
}
