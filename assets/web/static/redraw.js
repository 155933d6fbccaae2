// Brings the page up to date in place, so that what is typed, open or focused stays.
// The script looks after whatever is marked data-own.
import { request } from "./requests.js";

const SETTLE_MS = 450; // longer than a double tap
const marks = () => [...document.querySelectorAll("[data-do]")].map((it) => it.dataset.seen).join();
const kind = (node) => `${node.nodeName} ${node.id ?? ""} ${node.dataset?.key ?? node.getAttribute?.("name") ?? ""}`;
let timer;
let latest = 0;

// A button that has just moved under a finger takes no touch.
export function settle() {
  document.body.dataset.settling = "";
  clearTimeout(timer);
  timer = setTimeout(() => delete document.body.dataset.settling, SETTLE_MS);
}

function patch(old, fresh, withMarks) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if ("own" in old.dataset) return;
  // An edit keeps the mark of what it was made to, until the owner has been told of the change.
  const isEdited = "changed" in old.dataset || (old.matches("form") && old.querySelector("[data-changed]"));
  const stays = ["open", "data-changed", isEdited && !withMarks && "data-seen"];
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (stays.includes(name) || old.getAttribute(name) === fresh.getAttribute(name)) continue;
    if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  if ("changed" in old.dataset) return;
  const { value } = fresh;
  patchChildren(old, fresh, withMarks);
  if (old.matches("input, select, textarea") && old.value !== value) old.value = value;
}

function patchChildren(old, fresh, withMarks) {
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const at = spare.findIndex((it) => kind(it) === kind(child));
    if (at < 0) return child;
    patch(spare[at], child, withMarks);
    return spare.splice(at, 1)[0];
  });
  for (const it of spare) it.remove();
  wanted.forEach((it, at) => {
    if (old.childNodes[at] !== it) old.insertBefore(it, old.childNodes[at] ?? null);
  });
}

export async function redraw(withMarks = false) {
  const mine = ++latest;
  const html = await (await request("GET", location.pathname, null, true)).text();
  if (mine !== latest) return;
  const [before, fresh] = [marks(), new DOMParser().parseFromString(html, "text/html")];
  patchChildren(document.body, fresh.body, withMarks);
  if (marks() !== before) settle();
  document.dispatchEvent(new Event("redrawn"));
}
