// The owner's forms and buttons. Each says in its data attributes what it is for.
import { lendPad } from "./pad.js";
import { done, post, request, tell } from "./requests.js";

function each(selector, kind, handle) {
  for (const it of document.querySelectorAll(selector)) {
    it.addEventListener(kind, (event) => {
      if (kind === "submit") event.preventDefault();
      return handle(it, event);
    });
  }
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

each("[data-do]", "click", async ({ dataset }) => {
  if (dataset.sure && !confirm(dataset.sure)) return;
  done({ go: dataset.go, ...(await post("command", JSON.parse(dataset.do))) });
});

// Only what was changed is sent, so that a change made at the table meanwhile stays.
each("[data-settings]", "change", (_, { target }) => target.setAttribute("data-changed", ""));
each("[data-settings]", "submit", async (form) => {
  const changed = [...form.querySelectorAll("[data-changed]")];
  const { notes } = await post("settings", Object.fromEntries(changed.map((it) => [it.name, it.value])));
  for (const it of changed) it.removeAttribute("data-changed");
  tell(notes.join("\n"));
});

// The page gives a form's command as it stands, and what was typed replaces one of its arguments.
function filled(command, place, typed) {
  const [tag, args] = JSON.parse(command);
  args[place] = typed;
  return [tag, args];
}

each("[data-rename]", "submit", async (form) =>
  done(await post("command", filled(form.dataset.rename, 1, form.elements.name.value))),
);

const card = (form) => filled(form.dataset.card, 2, form.elements.sentence.value);
readAsTyped("[data-card]", (form) => post("read-card", card(form)[1].slice(0, 3)));
each("[data-card]", "submit", async (form) => done(await post("command", card(form))));

function sendDeck(form, path) {
  const { file, text, title, how } = form.elements;
  const [chosen] = file.files;
  const query = new URLSearchParams({
    into: form.dataset.deck,
    file: chosen?.name ?? "deck.txt",
    title: title?.value ?? "",
    how: how?.value ?? "",
  });
  return request("POST", `/owner/${path}?${query}`, chosen ?? text.value);
}

each("[data-deck] textarea", "input", ({ form }) => {
  form.elements.file.value = "";
});
readAsTyped("[data-deck]", (form) =>
  form.elements.text.value.trim() || form.elements.file.value ? sendDeck(form, "read-deck") : { html: "" },
);
each("[data-deck]", "submit", async (form) => done(await sendDeck(form, "import-deck")));

each("[data-download]", "submit", async (form) => {
  const path = form.dataset.download;
  const file = await request("GET", `${path}?${new URLSearchParams(new FormData(form))}`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = path.endsWith("backup") ? "culprit.zip" : path.split("/").pop();
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
});

function restore(form, sure = "") {
  const parts = new FormData(form).getAll("parts").join(",");
  const replace = form.elements.replace.checked ? "&replace" : "";
  return request("POST", `/owner/restore?parts=${parts}${replace}${sure}`, form.elements.file.files[0]);
}

each("[data-restore]", "change", (form, { target }) => {
  form.elements.sure.hidden = true;
  form.querySelector("output").replaceChildren();
  if (target === form.elements.replace) return form.requestSubmit();
  form.elements.replace.checked = false;
  form.querySelector("[data-differing]").hidden = true;
});
each("[data-restore]", "submit", async (form) => {
  const { notes, changes, differing } = await restore(form);
  if (differing) form.querySelector("[data-differing]").hidden = false;
  form.querySelector("output").textContent = notes.join("\n");
  form.elements.sure.hidden = !changes;
});
each("[data-restore] [name=sure]", "click", async ({ form }) => done(await restore(form, "&sure")));

each("[data-upload]", "submit", async (form) =>
  done(await request("POST", form.dataset.upload, form.elements.file.files[0])),
);

// The button stays, since the table forgets who asked after five minutes or a restart.
each("[data-ask-in]", "click", async (button) => {
  button.nextElementSibling.textContent = (await post("ask-in", null)).notes.join("\n");
  button.watch ??= setInterval(async () => {
    const answer = await request("GET", "/owner/is-in", null, true).catch(() => null);
    if (!answer?.is_in) return;
    clearInterval(button.watch);
    location.reload();
  }, 1000);
});

each("[data-pad]", "click", lendPad);

for (const it of document.querySelectorAll("[data-load]")) {
  it.innerHTML = (await request("GET", it.dataset.load)).html;
}
