import { COURSE_FORMAT, type CourseIndex, type Lesson } from "../../course/course";
import { savedWork } from "../work/stores";
import type { CourseSource } from "./source";

const downloads = new Map<string, Promise<unknown>>();

async function fetchJson(path: string): Promise<unknown> {
  const response = await fetch(path).catch(() => {
    throw new Error(`${path} could not be reached.`);
  });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  return response.json().catch(() => {
    throw new Error(`${path} arrived incomplete, or is not JSON.`);
  });
}

/** Downloads a file once. A failure is forgotten, so that it can be tried again. */
function courseFile<T>(path: string): Promise<T> {
  let download = downloads.get(path);
  if (!download) {
    downloads.set(path, (download = fetchJson(`course/${path}`)));
    download.catch(() => downloads.delete(path));
  }
  return download as Promise<T>;
}

/** The course that is served beside the site. */
export async function loadSiteCourse(): Promise<CourseSource> {
  const index = await courseFile<CourseIndex>("index.json");
  if (index.format !== COURSE_FORMAT) {
    throw new Error(
      `The course has format ${String(index.format)}, and this site reads format ${String(COURSE_FORMAT)}.`,
    );
  }
  return {
    index,
    loadLesson: (id) => courseFile<Lesson>(`lessons/${encodeURIComponent(id)}.json`),
    imageUrl: (path) => `course/files/${path.split("/").map(encodeURIComponent).join("/")}`,
    prefix: "",
    work: savedWork(index.id),
  };
}
