// The browser's local storage, which all of its tabs share.

/** @param {string} name */
export function read(name) {
  return JSON.parse(localStorage.getItem(`sevens.${name}`) ?? "null");
}

/** @param {string} name @param {unknown} value */
export function write(name, value) {
  localStorage.setItem(`sevens.${name}`, JSON.stringify(value));
}

/** Whether anything was ever written under this name, even null. @param {string} name */
export function isStored(name) {
  return localStorage.getItem(`sevens.${name}`) !== null;
}

/** @param {string} name */
export function remove(name) {
  localStorage.removeItem(`sevens.${name}`);
}

/** A setting that is off at first. @param {string} name */
function flag(name) {
  return { isOn: () => read(name) === true, set: (/** @type {boolean} */ on) => write(name, on) };
}

export const fastMoves = flag("fast");
export const knowsTheTable = flag("knowsTheTable");
export const turnSound = flag("sound");
