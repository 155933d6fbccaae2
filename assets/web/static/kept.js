// What a page remembers. Some apps' windows have no storage, and then it lasts as long as the page.
const here = {};

export function keep(key, value, where = "localStorage") {
  here[key] = value;
  try {
    window[where].setItem(key, value);
  } catch {}
}

export function kept(key, where = "localStorage") {
  try {
    return here[key] ?? window[where].getItem(key);
  } catch {
    return null;
  }
}
