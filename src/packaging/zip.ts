import { unzipSync, zipSync, type UnzipFileInfo, type Unzipped } from "fflate";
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

export interface ZipEntry {
  path: string;
  /** In bytes, packed or unpacked, whichever is more: the index may understate either. */
  size: number;
  /** Its place in the index, since two entries can have one name. */
  position: number;
}

/** Reads a zip's index apart from its contents, so that limits are tested before unpacking. */
export class ZipReader {
  constructor(
    private readonly zip: Uint8Array,
    /** The message for a zip that cannot be read. */
    private readonly damaged: string,
  ) {}

  /** `visit` may throw a `ZipError`, to refuse the zip without reading on. */
  survey(visit: (entry: ZipEntry) => void): void {
    this.unzip(({ name, size, originalSize }, position) => {
      visit({ path: entryPath(name), size: Math.max(size, originalSize), position });
      return false;
    });
  }

  /** The contents of the entries at these positions, by path. */
  unpack(positions: Iterable<number>): Map<string, Uint8Array> {
    const wanted = new Set(positions);
    const entries = Object.entries(this.unzip((_, position) => wanted.has(position)));
    return new Map(entries.map(([name, data]) => [entryPath(name), data]));
  }

  private unzip(wants: (entry: UnzipFileInfo, position: number) => boolean): Unzipped {
    let position = 0;
    try {
      return unzipSync(this.zip, { filter: (entry) => wants(entry, position++) });
    } catch (error) {
      throw error instanceof ZipError ? error : new ZipError(this.damaged);
    }
  }
}

function tooLarge(at: string): ZipError {
  return new ZipError(`it is too large${at}: a course may hold ${COURSE_CAPACITY}`);
}

export function readCourseZip(zip: Uint8Array): CourseFiles {
  if (zip.length > LIMITS.totalBytes) throw tooLarge("");
  const reader = new ZipReader(
    zip,
    "it is not a zip, is damaged, or has a password; zip the folder again",
  );
  const positions = new Map<string, number>();
  let bytes = 0;
  reader.survey(({ path, size, position }) => {
    if (/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(path)) {
      throw new ZipError(`its entry ${path} leads out of the course; zip the folder itself`);
    }
    if (path === "" || path.endsWith("/") || path.split("/").some(isClutter)) return;
    if (positions.has(path)) throw new ZipError(`it holds ${path} twice; zip the folder again`);
    positions.set(path, position);
    bytes += size;
    if (positions.size > LIMITS.files || bytes > LIMITS.totalBytes) throw tooLarge(` at ${path}`);
  });
  return reader.unpack(positions.values());
}

export function writeZip(files: CourseFiles, mtime = new Date()): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files), { mtime }) as Uint8Array<ArrayBuffer>;
}
