import { AnthropicError } from "@anthropic-ai/sdk";
import { inspect } from "node-inspect-extracted";
import type { ProgramError } from "../../trace/events";
import type { Compiled } from "./compile";
import { SourceError, type Position } from "./source-error";

const MAX_MESSAGE = 10_000;
const STACK_LINE = /\n +at [^\n]*?(?::\d+:\d+\)?|\((?:<anonymous>|index \d+)\))/g;

interface Frame extends Position {
  function?: string;
}

export function captureStack(): string {
  return new Error().stack ?? "";
}

/** The program's own frames, innermost first. V8 writes `at f (url:1:2)`, the others `f@url:1:2`. */
function framesIn(stack: string, program: Compiled): Frame[] {
  const marker = `${program.url}:`;
  return stack.split("\n").flatMap((text) => {
    const at = text.lastIndexOf(marker);
    const position = at >= 0 && /^(\d+):(\d+)\)?$/.exec(text.slice(at + marker.length));
    if (!position) return [];
    const name = /([\w$]+)(?: \(|@)$/.exec(text.slice(0, at))?.[1];
    const isNamed = name !== "eval" && name !== "evaluate";
    const [line, column] = [Number(position[1]), Number(position[2])];
    return { line, column, ...(name && isNamed && { function: name }) };
  });
}

export function innermostLine(stack: string, program: Compiled): number | undefined {
  // Called for every print and request, so it reads no more of the stack than it must.
  const marker = `${program.url}:`;
  const at = stack.indexOf(marker);
  return at < 0 ? undefined : program.locateLine(parseInt(stack.slice(at + marker.length)));
}

function locatedFrames(stack: string, program: Compiled): Frame[] {
  return framesIn(stack, program).flatMap((frame) => {
    const position = program.locate(frame);
    return position ? { ...frame, ...position } : [];
  });
}

/** For a printed error: drops the lab's frames, and gives the program's their true positions. */
export function tidyStacks(text: string, program: Compiled): string {
  return text.replace(STACK_LINE, (line) => {
    const [frame] = locatedFrames(line, program);
    if (!frame) return "";
    const place = `agent.ts:${frame.line}:${frame.column}`;
    return line.replace(/at .*/, `at ${frame.function ? `${frame.function} (${place})` : place}`);
  });
}

export function describeSourceError({ name, message, position }: SourceError): ProgramError {
  return { name, message, frames: [position] };
}

/** An SDK error is made far from the call that it answers, so it borrows that call's stack. */
export function describeError(error: unknown, program: Compiled, sdkStack: string): ProgramError {
  if (error instanceof SourceError) return describeSourceError(error);
  if (!(error instanceof Error)) {
    const message = typeof error === "string" ? error : inspect(error);
    return { name: "Error", message: message.slice(0, MAX_MESSAGE), frames: [] };
  }
  const own = locatedFrames(String(error.stack), program);
  const borrows = own.length === 0 && error instanceof AnthropicError;
  return {
    name: String(error.name === "Error" ? error.constructor.name || "Error" : error.name),
    message: String(error.message).slice(0, MAX_MESSAGE),
    frames: (borrows ? locatedFrames(sdkStack, program) : own).reverse(),
  };
}
