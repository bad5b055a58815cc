import { unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import type { CourseFiles } from "../course/course";
import { COURSE_CAPACITY, LIMITS } from "../course/limits";
import { isClutter } from "../course/parse/folder";

/** Its message says what is wrong with the zip, and what to do. */
export class ZipError extends Error {}

/** Code page 437 from byte 0x80, which is how Windows writes accents in a zip's names. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

/** A name not flagged as UTF-8 arrives one character a byte. macOS writes UTF-8 without the flag. */
function repaired(name: string): string {
  const bytes = Array.from(name, (character) => character.charCodeAt(0));
  if (bytes.some((byte) => byte > 0xff)) return name;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(bytes));
  } catch {
    return bytes.map((byte) => DOS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

/** An entry's path with `/` between folders, whichever system made the zip. */
export function entryPath(name: string): string {
  return repaired(name)
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+/, "")
    .normalize("NFC");
}

function tooLarge(at: string): ZipError {
  return new ZipError(`it is too large${at}: a course may hold ${COURSE_CAPACITY}`);
}

/** A course's files from a zip. Limits are tested on the zip's index, before anything is unpacked. */
export function readCourseZip(zip: Uint8Array): CourseFiles {
  if (zip.length > LIMITS.totalBytes) throw tooLarge("");
  const paths = new Map<string, string>();
  let bytes = 0;
  const survey = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    const path = entryPath(name);
    if (/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(path)) {
      throw new ZipError(`its entry ${path} leads out of the course; zip the folder itself`);
    }
    if (path === "" || path.endsWith("/") || path.split("/").some(isClutter)) return false;
    if (paths.has(path)) throw new ZipError(`it holds ${path} twice; zip the folder again`);
    paths.set(path, name);
    bytes += Math.max(size, originalSize);
    if (paths.size > LIMITS.files || bytes > LIMITS.totalBytes) throw tooLarge(` at ${path}`);
    return false;
  };
  try {
    unzipSync(zip, { filter: survey });
    const wanted = new Set(paths.values());
    const entries = unzipSync(zip, { filter: ({ name }) => wanted.has(name) });
    return new Map(Object.entries(entries).map(([name, data]) => [entryPath(name), data]));
  } catch (error) {
    if (error instanceof ZipError) throw error;
    throw new ZipError("it is not a zip, is damaged, or has a password; zip the folder again");
  }
}

export function writeZip(files: CourseFiles, mtime = new Date()): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files), { mtime }) as Uint8Array<ArrayBuffer>;
}
