import type { Course } from "../course/course";
import { siteFilesOf, type PublishOptions } from "../course/publish";

type Files = ReadonlyMap<string, Uint8Array>;

/** Every file of a site: the built lab with a course beside it. `serve` and `build` both use it. */
export function assembleSite(lab: Files, course: Course, options: PublishOptions): Files {
  // Without this marker, GitHub Pages drops files whose names start with an underscore.
  return new Map([...lab, ...siteFilesOf(course, options), [".nojekyll", new Uint8Array()]]);
}
