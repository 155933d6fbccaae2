// Shows what the service sends, and sends back each touch with the time at which it was made.
import { keep, kept } from "./kept.js";
import { keepLine } from "./line.js";

const SETTLE_MS = 450; // longer than a double tap, and shorter than reading a page and choosing
const [news, naming, name, page, buzzer, question, languages] =
  "news naming name page buzzer question languages".split(" ").map((id) => document.getElementById(id));
let newsTimer, settleTimer, lastPlace;
let clockAhead = 0; // the game's clock, less this page's, in seconds
let controls = ""; // what the buttons stand for
let changedAt = -SETTLE_MS; // when that last changed
let sentAt = -SETTLE_MS; // when a button last sent something
let downAt = 0;
let wantedSeat; // every phone with no seat gets the same page, but an answer is for the one that asked

function tell(text, lasting = false) {
  clearTimeout(newsTimer);
  news.textContent = text;
  if (text && !lasting) newsTimer = setTimeout(tell, 3500, "");
}

const send = keepLine(show, (state) => {
  document.body.dataset.line = state;
  tell(news.dataset[state] ?? "", true);
  if (state !== "gone") return;
  page.replaceChildren();
  buzzer.hidden = naming.hidden = question.hidden = true;
});

function show(parts) {
  if ("ping" in parts) send({ pong: parts.ping, t: performance.now() });
  if (Object.keys(parts).every((it) => it === "ping")) return;
  if ("clock" in parts) clockAhead = parts.clock - performance.now() / 1000;
  if ("body" in parts) {
    page.innerHTML = parts.body; // escaped by the service's templates
    showMarks();
    page.querySelector(`[data-asker-of="${wantedSeat}"]`)?.removeAttribute("hidden");
    question.hidden ||= !page.querySelector("[data-ask]");
  }
  if ("seated" in parts) naming.hidden = parts.seated;
  if ("colour" in parts) document.body.className = `player colour-${parts.colour}`;
  if ("buzzer" in parts) {
    buzzer.hidden = parts.buzzer === "hidden";
    buzzer.className = parts.buzzer;
  }
  if ("wakes" in parts) buzzer.lastElementChild.dataset.until = parts.wakes ?? "";
  if ("news" in parts) tell(parts.news);
  noteControls();
  countDown();
}

function countDown() {
  for (const it of document.querySelectorAll("[data-until]")) {
    const left = it.dataset.until - clockAhead - performance.now() / 1000;
    const text = left > 0 && it.dataset.until ? String(Math.ceil(left)) : "";
    if (it.textContent !== text) it.textContent = text;
  }
}

// A touch that was on its way as the buttons changed was meant for the old ones.
function noteControls() {
  const buttons = [...page.querySelectorAll("button")];
  const now = `${buzzer.hidden} ${question.hidden} ${buttons.map(({ dataset: it }) => it.place ?? it.send ?? it.sit ?? it.mark)}`;
  if (now === controls) return;
  [controls, changedAt] = [now, performance.now()];
  clearTimeout(settleTimer);
  document.body.dataset.settling = "";
  settleTimer = setTimeout(() => delete document.body.dataset.settling, SETTLE_MS + 5);
}

document.addEventListener("pointerdown", ({ timeStamp }) => {
  downAt = timeStamp;
});
document.addEventListener(
  "click",
  (event) => {
    const began = event.detail ? downAt : event.timeStamp; // a key or a screen reader has no pointer
    if (began > changedAt + SETTLE_MS || buzzer.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// A player's own marks stay on their phone, for one case.
function marks() {
  const id = page.querySelector("[data-case]")?.dataset.case;
  const made = JSON.parse(kept("marks") ?? "{}");
  return made.id === id ? made : { id };
}

function showMarks() {
  const made = marks();
  for (const it of page.querySelectorAll("[data-mark]")) {
    const labels = ["", ...it.dataset.marks.split("|")];
    it.dataset.shown = (made[it.dataset.mark] ?? 0) % labels.length;
    it.querySelector("em").textContent = labels[it.dataset.shown];
  }
}

function act({ sit, mark, ask, place, send: command }) {
  if (mark) {
    const made = marks();
    keep("marks", JSON.stringify({ ...made, [mark]: (made[mark] ?? 0) + 1 }));
    showMarks();
  } else if (ask) {
    question.querySelector("p").textContent = ask;
    question.querySelector("#yes").dataset.send = command;
    question.hidden = false;
  } else if (sit || command) {
    // The second half of a double tap. Two suspects may be picked as fast as the player likes.
    if (performance.now() < sentAt + SETTLE_MS && place === lastPlace) return;
    [sentAt, lastPlace, wantedSeat] = [performance.now(), place, sit];
    const [which, args] = JSON.parse(command ?? "[]");
    send(sit ? { sit: Number(sit), name: name.value } : { command: which, args });
  }
}

for (const area of [page, question]) {
  area.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    question.hidden = true;
    act(button.dataset);
    noteControls();
  });
}

// A race cannot wait for the page to settle, so the buzzer ignores only the rest of a double tap.
function buzz({ timeStamp }) {
  if (timeStamp < sentAt + SETTLE_MS || buzzer.className === "dead") return;
  send({ buzz: true, t: timeStamp });
  navigator.vibrate?.(20);
}

buzzer.addEventListener("pointerdown", buzz);
// Or the lifted finger would click whatever has taken the buzzer's place meanwhile.
buzzer.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
buzzer.addEventListener("click", (event) => event.detail === 0 && buzz(event));

// Another language is another page, so the link carries what was typed.
languages.addEventListener("click", ({ target }) => {
  if (target.matches("a")) target.hash = new URLSearchParams({ name: name.value });
  if (target.matches("[aria-current]")) languages.open = false;
});
name.addEventListener("input", () => keep("name", name.value));
name.value = kept("name") ?? new URLSearchParams(location.hash.slice(1)).get("name") ?? "";
setInterval(countDown, 100);
