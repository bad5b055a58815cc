import { readCourseFiles } from "../../src/cli/course-files";
import { writeZip } from "../../src/packaging/zip";

/** The template course as an upload. Each edit gets a file's text, or "" for a new file. */
export function courseZip(
  edits: Record<string, (text: string) => string | Buffer> = {},
  without: string[] = [],
) {
  const files = new Map(readCourseFiles("templates/course"));
  for (const [path, edit] of Object.entries(edits)) {
    files.set(path, Buffer.from(edit(Buffer.from(files.get(path) ?? []).toString())));
  }
  for (const path of without) files.delete(path);
  // As macOS makes it: an outer folder, and a second one of its own.
  const entries = [...files].flatMap(([path, bytes]) => [
    [`Mon cours/${path}`, bytes] as const,
    [`__MACOSX/Mon cours/._${path}`, Buffer.from([0, 5])] as const,
  ]);
  return {
    name: "course.zip",
    mimeType: "application/zip",
    buffer: Buffer.from(writeZip(new Map(entries))),
  };
}
