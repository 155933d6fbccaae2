// The owner's forms and buttons. Each says in its data attributes what it is for.
import { change, command } from "./changes.js";
import { lendPad } from "./pad.js";
import { redraw } from "./redraw.js";
import { post, request } from "./requests.js";

// On the document, since a redraw brings new buttons.
function each(selector, kind, handle) {
  document.addEventListener(kind, (event) => {
    const it = event.target.closest(selector);
    if (it && kind === "submit") event.preventDefault();
    return it && handle(it, event);
  });
}

// Shows how what is being typed is read. One question is out at a time, and the last one wins.
function readAsTyped(selector, ask) {
  each(selector, "input", async (form) => {
    const output = form.querySelector("output");
    form.stale = true;
    if (form.reading) return;
    form.reading = true;
    while (form.stale) {
      await new Promise((wake) => setTimeout(wake, 200));
      form.stale = false;
      try {
        output.innerHTML = (await ask(form)).html; // escaped by the service's templates
        output.className = "";
      } catch (error) {
        output.textContent = error.message;
        output.className = "wrong";
      }
    }
    form.reading = false;
  });
}

each("[data-do]", "click", (button) => {
  const { sure, do: sent } = button.dataset;
  return (!sure || confirm(sure)) && command(button, JSON.parse(sent));
});

// Only what was changed is sent, so that a change made at the table meanwhile stays.
each("[data-settings]", "submit", (form) => {
  const changed = [...form.querySelectorAll("[data-changed]")].map((it) => [it.name, it.value]);
  return change(form, "settings", JSON.stringify(Object.fromEntries(changed)));
});

// The page gives a form's command as it stands, and its fields replace the last arguments.
function filled(form) {
  const [tag, args] = JSON.parse(form.dataset.fills);
  const typed = [...form.querySelectorAll("input")].map((it) => it.value);
  return [tag, [...args.slice(0, -typed.length), ...typed]];
}

each("[data-fills]", "submit", (form) => command(form, filled(form)));
readAsTyped("[data-card]", (form) => post("read-card", filled(form)[1]));

// Typed rows go in front of a chosen file.
function deckOf(form) {
  const { file, text, title, how } = form.elements;
  const [typed, [chosen]] = [new Blob([text.value]), file.files];
  const query = {
    into: form.dataset.deck,
    file: chosen?.name ?? "",
    typed: chosen ? typed.size : 0,
    title: title?.value ?? "",
    how: how?.value ?? "",
  };
  return [new Blob([typed, chosen ?? ""]), query];
}

readAsTyped("[data-deck]", (form) => {
  const [body, query] = deckOf(form);
  return body.size ? request("POST", `/owner/read-deck?${new URLSearchParams(query)}`, body) : { html: "" };
});
each("[data-deck]", "submit", (form) => {
  const sure = form.elements.how?.selectedOptions[0].dataset.sure;
  return (!sure || confirm(sure)) && change(form, "import-deck", ...deckOf(form));
});

each("[data-download]", "submit", async (form) => {
  const path = form.dataset.download;
  const file = await request("GET", `${path}?${new URLSearchParams(new FormData(form))}`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = path.endsWith("backup") ? "culprit.zip" : path.split("/").pop();
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
});

const restoring = (form) => ({
  parts: new FormData(form).getAll("parts").join(","),
  ...(form.elements.replace.checked && { replace: "" }),
});

each("[data-restore]", "change", (form, { target }) => {
  form.elements.sure.hidden = true;
  form.querySelector("output").replaceChildren();
  if (target === form.elements.replace) return form.requestSubmit();
  form.elements.replace.checked = false;
  form.querySelector("[data-differing]").hidden = true;
});
each("[data-restore]", "submit", async (form) => {
  const url = `/owner/restore?${new URLSearchParams(restoring(form))}`;
  const { notes, changes, differing } = await request("POST", url, form.elements.file.files[0]);
  if (differing) form.querySelector("[data-differing]").hidden = false;
  form.querySelector("output").textContent = notes.join("\n");
  form.elements.sure.hidden = !changes;
});
each("[data-restore] [name=sure]", "click", async ({ form }) => {
  await change(form, "restore", form.elements.file.files[0], { ...restoring(form), sure: "" });
  form.reset();
  form.elements.sure.hidden = form.querySelector("[data-differing]").hidden = true;
});

each("[data-upload]", "submit", (form) => change(form, form.dataset.upload, form.elements.file.files[0]));

// The button stays, since the table forgets who asked after five minutes or a restart.
each("[data-ask-in]", "click", async (button) => {
  button.nextElementSibling.textContent = (await post("ask-in", null)).notes.join("\n");
  button.watch ??= setInterval(async () => {
    const answer = await request("GET", "/owner/is-in", null, true).catch(() => null);
    if (!answer?.is_in) return;
    clearInterval(button.watch);
    // A page that was open keeps what is typed, and its place in teaching.
    if ("instead" in button.form.dataset) return location.reload();
    button.watch = null;
    button.form.hidden = true;
    button.nextElementSibling.replaceChildren();
  }, 1000);
});

each("[data-pad]", "click", lendPad);

// Parts that take the service a while come after the page.
async function loadSlowParts() {
  for (const it of document.querySelectorAll("[data-load]")) {
    it.innerHTML = (await request("GET", it.dataset.load, null, true)).html;
  }
}

document.addEventListener("redrawn", loadSlowParts);
loadSlowParts();
if (document.querySelector("[data-live]")) setInterval(redraw, 2000);
