import { basename, resolve } from "node:path";
import type { Command } from "commander";
import { newCourse } from "../packaging/new-course";
import { readCourseFiles } from "./course-files";
import { COURSE_TEMPLATE } from "./paths";
import { writeNewFiles } from "./write-folder";

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export function addNew(program: Command): void {
  program
    .command("new <dir>")
    .description("make a small working course to start from")
    .action((folder: string) => {
      writeNewFiles(folder, newCourse(readCourseFiles(COURSE_TEMPLATE), basename(resolve(folder))));
      console.log(`Made a course in ${folder}. Next:

  looplab serve ${shellWord(folder)}      see it, and see each change as you save
  looplab validate ${shellWord(folder)}   test it`);
    });
}
