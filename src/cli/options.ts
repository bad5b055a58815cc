import { InvalidArgumentError, Option } from "commander";

export const RUNS_CODE =
  "\nThis runs code with your own rights, like any test runner. For a stranger's files, use the page.";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function courseOption(): Option {
  return new Option("--course <dir>", "a course's folder or zip (default: the built-in course)");
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON document");
}

export function portOption(): Option {
  return new Option("--port <n>", "the port; 0 takes any free one").argParser(
    wholeNumber(0, 65535),
  );
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
