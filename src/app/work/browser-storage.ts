import type { IDBPDatabase } from "idb";
import type { BulkStorage, TextStorage } from "../../progress/storage";

// Merely naming `localStorage` throws where site data is blocked, so each method does it anew.
export const localText: TextStorage = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  keys: () => Object.keys(localStorage),
  watch(listener) {
    addEventListener("storage", (event) => listener(event.key));
    // A page in the back-forward cache, or a frozen one, misses storage events.
    addEventListener("pageshow", () => listener(null));
    addEventListener("focus", () => listener(null));
  },
};

const TABLE = "attempts";
let opening: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  const forget = (): void => (opening = undefined);
  opening ??= import("idb")
    .then(({ openDB }) =>
      openDB("looplab-history", 1, {
        upgrade: (created) => void created.createObjectStore(TABLE),
        // A newer release in another tab is waiting to upgrade the database.
        blocking: () => void opening?.then((open) => open.close()).finally(forget),
        terminated: forget,
      }),
    )
    .catch((error: unknown) => {
      forget();
      throw error;
    });
  return opening;
}

export const indexedBulk: BulkStorage = {
  get: async (key) => (await database()).get(TABLE, key),
  async update(key, change) {
    const { store, done } = (await database()).transaction(TABLE, "readwrite");
    const write = async (): Promise<void> => {
      const value = change(await store.get(key));
      if (value !== undefined) await store.put(value, key);
    };
    await Promise.all([write(), done]);
  },
};
