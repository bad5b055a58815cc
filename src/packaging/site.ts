import type { Course } from "../course/course";
import { BUILT_IN_ZIP, siteFilesOf, type PublishOptions } from "../course/publish";
import { writeZip } from "./zip";

type Files = ReadonlyMap<string, Uint8Array>;

/** So that two builds of one course are the same bytes. */
const ZIP_DATE = new Date(2000, 0, 1);

/** Every file of a site: the built lab with a course beside it. `serve` and `build` both use it. */
export function assembleSite(
  lab: Files,
  course: Course,
  builtIn: Files,
  options: PublishOptions,
): Files {
  // Without this marker, GitHub Pages drops files whose names start with an underscore.
  const site = new Map([...lab, ...siteFilesOf(course, options), [".nojekyll", new Uint8Array()]]);
  // A lesson's own files hold its solutions.
  if (options.solutions) site.set(BUILT_IN_ZIP, writeZip(builtIn, ZIP_DATE));
  return site;
}
