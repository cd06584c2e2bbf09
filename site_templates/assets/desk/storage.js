// What the browser keeps between visits. Callers seal all of it, and a browser may refuse to keep any.

/** @param {string[]} path */
export function stored(...path) {
  const name = ["loremaster", ...path].join("/");
  return {
    get() {
      try {
        return localStorage.getItem(name);
      } catch {
        return null;
      }
    },
    /** Says whether it worked. @param {string | null} text */
    set(text) {
      try {
        if (text === null) localStorage.removeItem(name);
        else localStorage.setItem(name, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
