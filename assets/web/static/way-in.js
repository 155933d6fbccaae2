// Trades the code after the # for a cookie. An owner's code works once, so it waits for a touch.
const news = document.querySelector("#news");
const pair = document.querySelector("#pair");

async function enter() {
  if (pair) pair.disabled = true;
  try {
    const body = JSON.stringify({ code: location.hash.slice(1) });
    const answer = await (await fetch("/j", { method: "POST", body })).json();
    if (answer.go) location.replace(answer.go);
    else news.textContent = answer.error;
  } catch {
    news.textContent = news.dataset.unreachable;
    if (pair) pair.disabled = false;
    else setTimeout(enter, 2000);
  }
}

// A new link in this tab differs only after the #, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
if (pair) pair.addEventListener("click", enter);
else enter();
