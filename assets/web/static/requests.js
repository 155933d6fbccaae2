// Asking the service, with progress and with its refusals shown.
import { keep, kept } from "./kept.js";

const news = document.getElementById("news");
const progress = document.getElementById("progress");
const ASK_MS = 300;
let timer;
let busy = 0;

export function tell(text, wrong = false) {
  clearTimeout(timer);
  news.textContent = text;
  news.className = wrong ? "wrong" : "";
  timer = setTimeout(() => news.replaceChildren(), 3000 + 60 * text.length);
}

function show(done) {
  if (done) progress.value = done;
  else progress.removeAttribute("value");
}

// XMLHttpRequest, since fetch cannot tell how far an upload has come.
export function request(method, url, body = null, quiet = false) {
  const xhr = new XMLHttpRequest();
  let moving = false;
  let asking;
  const measure = ({ loaded, total }) => {
    moving = total > 1e5 && loaded < total;
    show(moving ? loaded / total : null);
  };
  // Between the upload and the download, the service says how far its work has come.
  const ask = async () => {
    const { done } = moving ? {} : await request("GET", "/owner/progress", null, true).catch(() => ({}));
    if (xhr.readyState === xhr.DONE) return;
    if (!moving) show(done);
    asking = setTimeout(ask, ASK_MS);
  };
  xhr.open(method, url);
  xhr.responseType = "blob";
  if (!quiet) {
    xhr.upload.onprogress = xhr.onprogress = measure;
    if (!busy) show(null);
    progress.hidden = !++busy;
    asking = setTimeout(ask, ASK_MS);
  }
  return new Promise((resolve, reject) => {
    xhr.onloadend = async () => {
      clearTimeout(asking);
      if (!quiet) progress.hidden = !--busy;
      const isJson = xhr.response?.type.startsWith("application/json");
      const answer = isJson ? JSON.parse(await xhr.response.text()) : xhr.response;

      const note = xhr.getResponseHeader("Note");
      if (note) tell(decodeURIComponent(note));
      if (xhr.status === 200) return resolve(answer);
      // The form that asks to be let in again says why itself.
      const askIn = answer?.must_ask_in && document.getElementById("ask-in");
      if (askIn) askIn.hidden = false;
      const refusal = new Error(askIn ? "" : (answer?.error ?? news.parentNode.dataset.unreachable));
      reject(Object.assign(refusal, { status: xhr.status }));
    };
    xhr.send(body);
  });
}

export const post = (path, value, quiet) =>
  request("POST", `/owner/${path}`, JSON.stringify(value), quiet);

export function goTo(path, text) {
  keep("news", text, "sessionStorage");
  location.assign(path);
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  tell(event.reason.message, true);
});
if (kept("news", "sessionStorage")) tell(kept("news", "sessionStorage"));
keep("news", "", "sessionStorage");
