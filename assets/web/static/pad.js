// Teaching and the stock check, while the table lends its pad to this phone.
import { command } from "./changes.js";
import { redraw, settle } from "./redraw.js";
import { post, tell } from "./requests.js";

const panel = document.getElementById("job");
const words = panel?.dataset;
const button = (name) => panel.querySelector(`[data-pad=${name}]`);
const rows = () => [...document.querySelectorAll("#cards li")];
const rowOf = (card) => rows().find((row) => row.dataset.key === card);
let job = null; // its cards are written as JSON, as in their rows' keys

export async function lendPad(pressed) {
  const action = pressed.dataset.pad;
  settle();
  if (action === "skip") return next();
  if (action === "move") return teach(job, job.clash, true);
  if (action === "stop") {
    job = null;
    draw();
    return redraw();
  }
  const chosen = {
    teach: rows().filter((row) => row.dataset.stickers === "[]"),
    stock: rows(),
    one: [pressed.closest("li")],
  };
  const { count } = await post("pad", null);
  const mine = { action, count, cards: chosen[action].map((row) => row.dataset.key) };
  job = mine;
  draw();
  while (job === mine) {
    await new Promise((wake) => setTimeout(wake, 250));
    await look(mine).catch((error) => tell(error.message, true));
  }
}

async function look(mine) {
  const { count, uid, card } = await post("pad", null, true);
  if (count === mine.count || mine !== job || !mine.cards.length) return;
  if (count !== mine.count + 1 || !uid) {
    // The phone was away, or the table has restarted. Nobody knows which card this sticker is on.
    tell(words.missed, true);
  } else if (mine.action === "stock") {
    if (!card) tell(words.unknown, true);
    mine.cards = mine.cards.filter((it) => it !== JSON.stringify(card));
  } else {
    mine.clash = card && uid;
    // With no answer the sticker stays uncounted, and the next look tries it again.
    await teach(mine, uid, false).catch((refusal) => {
      if (!refusal.status) throw refusal;
      tell(refusal.message, true);
    });
  }
  mine.count = count;
  draw();
}

async function teach(mine, uid, move) {
  const [card] = mine.cards;
  const { stickers, sure } = rowOf(card).dataset;
  await post("command", [words.teach, [uid, JSON.parse(card), move]], true);
  navigator.vibrate?.(40);
  if (job === mine && mine.cards[0] === card) next();
  const old = JSON.parse(stickers).filter((it) => it !== uid);
  if (old.length && confirm(sure)) await command(panel, [words.forget, [old]]);
  else redraw(); // not awaited, or a quick next tap would be missed
}

function next() {
  job.cards.shift();
  job.clash = null;
  draw();
}

function draw() {
  if (!panel) return;
  panel.hidden = !job;
  document.getElementById("pad").hidden = !!job;
  const isStock = job?.action === "stock";
  for (const row of rows()) row.hidden = isStock && !job.cards.includes(row.dataset.key);
  if (!job) return;
  const { cards, clash } = job;
  const wanted = isStock ? `${words.missing}: ${cards.length}` : rowOf(cards[0])?.dataset.label;
  document.getElementById("wanted").textContent = cards.length ? wanted : isStock ? words.whole : words.last;
  document.getElementById("how").textContent = cards.length ? words[isStock ? "stock" : "tap"] : "";
  button("skip").hidden = isStock || !cards.length;
  button("move").hidden = !clash;
}

document.addEventListener("redrawn", draw);
