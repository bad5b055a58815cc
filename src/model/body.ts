import { parseJson, type Json } from "../trace/json";

export const MAX_BODY_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 256;

function nestsDeeper(value: Json, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return limit === 0 || Object.values(value).some((part) => nestsDeeper(part, limit - 1));
}

/** As `parseJson`, but not for JSON so deep that reading it by recursion would overflow the stack. */
export function parseShallowJson(text: string): Json | undefined {
  const value = parseJson(text);
  return value === undefined || nestsDeeper(value, MAX_DEPTH) ? undefined : value;
}

export function isTooLarge(text: string): boolean {
  // One UTF-16 unit takes one to three bytes, so most bodies need no encoding.
  if (text.length * 3 <= MAX_BODY_BYTES) return false;
  return text.length > MAX_BODY_BYTES || new TextEncoder().encode(text).length > MAX_BODY_BYTES;
}
