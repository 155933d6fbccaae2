// Sending a change: one at a time, with the marks of what the owner was looking at.
import { redraw, settle } from "./redraw.js";
import { goTo, request, tell } from "./requests.js";

let isBusy = false;

// `from` is the button or the form. A form's edits count as saved once the table has taken them.
export async function change(from, path, body, query = {}) {
  if (isBusy) return;
  isBusy = true;
  const edits = [...from.querySelectorAll("[data-changed]")].map((it) => [it, it.value]);
  const search = new URLSearchParams({ ...query, page: location.pathname });
  for (const [{ dataset }] of [[from], ...edits]) if (dataset.seen) search.append("seen", dataset.seen);
  try {
    const { notes, go = from.dataset.go } = await request("POST", `/owner/${path}?${search}`, body);
    for (const [it, sent] of edits) if (it.value === sent) delete it.dataset.changed;
    from.querySelector("output")?.replaceChildren();
    if (go && go !== location.pathname) return goTo(go, notes.join("\n"));
    // It is done, even if the page cannot be fetched, as when this phone has removed itself.
    await redraw().catch(({ status }) => status === 401 && location.reload());
    tell(notes.join("\n"));
  } catch (refusal) {
    if (refusal.status === 409) await redraw(true);
    throw refusal;
  } finally {
    settle();
    isBusy = false;
  }
}

export const command = (from, sent) => change(from, "command", JSON.stringify(sent));

document.addEventListener("input", ({ target }) => target.setAttribute("data-changed", ""));
addEventListener("beforeunload", (event) => {
  if (document.querySelector("form:has(.unsaved) [data-changed]")) event.preventDefault();
});
