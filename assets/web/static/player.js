// Shows what the service sends, and sends back each touch with the time at which it was made.
const GONE = 4401;
const SILENCE_MS = 2500;
const [news, naming, name, page, buzzer] = ["news", "naming", "name", "page", "buzzer"].map((id) =>
  document.getElementById(id),
);
let socket;
let heard = 0;
let ended = false;
let newsTimer;

function tell(text, lasting = false) {
  clearTimeout(newsTimer);
  news.textContent = text;
  if (text && !lasting) newsTimer = setTimeout(tell, 3500, "");
}

function send(note) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(note));
}

function end() {
  ended = true;
  page.replaceChildren();
  buzzer.hidden = naming.hidden = true;
  tell(news.dataset.gone, true);
}

function connect() {
  if (ended) return;
  socket?.close();
  const mine = new WebSocket(`ws://${location.host}/ws`);
  socket = mine;
  heard = Date.now();
  mine.onopen = () => tell("");
  mine.onmessage = ({ data }) => {
    heard = Date.now();
    show(JSON.parse(data));
  };
  mine.onclose = async ({ code }) => {
    if (mine !== socket) return;
    if (code === GONE) return end();
    tell(news.dataset.away, true);
    setTimeout(() => mine === socket && connect(), 400);
    // A refused WebSocket does not say why.
    const answer = await fetch("/", { method: "HEAD", redirect: "manual" }).catch(() => null);
    if (answer?.status === 401) end();
  };
}

function show(parts) {
  if ("ping" in parts) send({ pong: parts.ping, t: performance.now() });
  if ("body" in parts) {
    page.innerHTML = parts.body; // escaped by the service's templates
    showMarks();
  }
  if ("seated" in parts) naming.hidden = parts.seated;
  if ("colour" in parts) document.body.className = `player colour-${parts.colour}`;
  if ("buzzer" in parts) {
    buzzer.hidden = parts.buzzer === "hidden";
    buzzer.className = parts.buzzer;
  }
  if ("news" in parts) tell(parts.news);
}

// A player's own marks stay on their phone, for one case.
function marks() {
  const id = page.querySelector("[data-case]")?.dataset.case;
  const kept = JSON.parse(localStorage.getItem("marks") ?? "{}");
  return kept.id === id ? kept : { id };
}

function showMarks() {
  const kept = marks();
  for (const it of page.querySelectorAll("[data-mark]")) {
    const labels = ["", ...it.dataset.marks.split("|")];
    it.dataset.shown = (kept[it.dataset.mark] ?? 0) % labels.length;
    it.querySelector("em").textContent = labels[it.dataset.shown];
  }
}

page.addEventListener("click", ({ target }) => {
  const { sit, mark, send: command } = target.closest("button")?.dataset ?? {};
  if (sit) {
    localStorage.setItem("name", name.value);
    send({ sit: Number(sit), name: name.value });
  } else if (mark) {
    const kept = marks();
    localStorage.setItem("marks", JSON.stringify({ ...kept, [mark]: (kept[mark] ?? 0) + 1 }));
    showMarks();
  } else if (command) {
    const [which, args] = JSON.parse(command);
    send({ command: which, args });
  }
});

function buzz(event) {
  send({ buzz: true, t: event.timeStamp });
  navigator.vibrate?.(20);
}

buzzer.addEventListener("pointerdown", buzz);
// Or the lifted finger would click whatever has taken the buzzer's place meanwhile.
buzzer.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
// A key or a screen reader clicks with no pointer.
buzzer.addEventListener("click", (event) => event.detail === 0 && buzz(event));

// A phone that has slept may still believe in its old connection.
function check() {
  if (!document.hidden && Date.now() - heard > SILENCE_MS) connect();
}

document.addEventListener("visibilitychange", check);
addEventListener("online", connect);
setInterval(check, 500);
name.value = localStorage.getItem("name") ?? "";
connect();
