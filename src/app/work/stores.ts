import { WorkStore } from "../../progress/store";
import { indexedBulk, localText } from "./browser-storage";

const stores = new Map<string, WorkStore>();

/** This browser's work on a course. For work that is not to be saved, use `new WorkStore(id)`. */
export function savedWork(courseId: string): WorkStore {
  let store = stores.get(courseId);
  if (!store) {
    store = new WorkStore(courseId, { text: localText, bulk: indexedBulk });
    stores.set(courseId, store);
  }
  return store;
}
