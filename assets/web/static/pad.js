// Teaching and the stock check, while the table lends its pad to this phone.
import { post, tell } from "./requests.js";

const pad = document.getElementById("pad");
const button = (name) => pad.querySelector(`[data-pad=${name}]`);
const cardOf = (row) => JSON.parse(row.dataset.real);
let job = null;

export async function lendPad(pressed) {
  const rows = [...document.querySelectorAll("#cards li")];
  const action = pressed.dataset.pad;
  if (action === "stop") return location.reload();
  if (action === "skip") return next();
  if (action === "move") return teach(job.clash, true);
  const { seen } = await post("pad", null);
  const lists = {
    teach: rows.filter((row) => !("taught" in row.dataset)),
    stock: rows,
    one: [pressed.closest("li")],
  };
  const mine = { rows: lists[action], stock: action === "stock", seen };
  job = mine;
  draw();
  while (job === mine) {
    await new Promise((wake) => setTimeout(wake, 250));
    await look(mine).catch((error) => tell(error.message, true));
  }
}

async function look(mine) {
  const { seen, uid, card } = await post("pad", null, true);
  if (seen === mine.seen || mine !== job || !job.rows.length) return;
  job.seen = seen;
  if (!job.stock) {
    job.clash = card && uid;
    return teach(uid, false);
  }
  if (!card) tell(pad.dataset.unknown, true);
  const same = (row) => JSON.stringify(cardOf(row)) === JSON.stringify(card);
  for (const row of job.rows.filter(same)) row.hidden = true;
  job.rows = job.rows.filter((row) => !same(row));
  draw();
}

async function teach(uid, move) {
  try {
    await post("command", [pad.dataset.teach, [uid, cardOf(job.rows[0]), move]]);
  } finally {
    draw();
  }
  navigator.vibrate?.(40);
  next();
}

function next() {
  job.rows.shift();
  job.clash = null;
  draw();
}

function draw() {
  const { rows, stock, clash } = job;
  const words = pad.dataset;
  const wanted = stock ? `${words.stock}: ${rows.length}` : rows[0]?.querySelector("span").textContent;
  document.getElementById("wanted").textContent = rows.length ? wanted : stock ? words.whole : words.last;
  document.getElementById("how").textContent = rows.length && !stock ? words.tap : "";
  button("teach").hidden = button("stock").hidden = true;
  button("skip").hidden = stock || !rows.length;
  button("move").hidden = !clash;
  button("stop").hidden = false;
}
