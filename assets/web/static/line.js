// The line to the table. It notices silence, connects again, and says how things stand.
const SILENCE_MS = 2000; // the table pings twice a second
const LONGEST_WAIT_MS = 8000;

function socketLine(hear, lost) {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onmessage = hear;
  socket.onclose = lost;
  return { send: (text) => socket.send(text), close: () => socket.close() };
}

// For a phone on which a WebSocket never opens, as on some iPhones.
function eventLine(hear, lost) {
  const url = `/events?line=${Math.random()}`;
  const events = new EventSource(url);
  events.onmessage = hear;
  events.onerror = lost;
  return { send: (body) => fetch(url, { method: "POST", body }).catch(lost), close: () => events.close() };
}

// `onState` gets "live", "away" or "gone". Returns the function that sends.
export function keepLine(onParts, onState) {
  let kind = socketLine;
  let line, state, heard, hasWorked;
  let patience = SILENCE_MS;

  function become(next) {
    if (state !== next) onState(next);
    state = next;
  }

  function hangUp() {
    line?.close();
    line = null;
  }

  function connect() {
    hangUp();
    const mine = kind(
      ({ data }) => {
        if (line !== mine) return;
        [heard, patience, hasWorked] = [Date.now(), SILENCE_MS, true];
        become("live");
        onParts(JSON.parse(data));
      },
      () => line === mine && tryAgain(400),
    );
    [line, heard] = [mine, Date.now()];
  }

  async function tryAgain(after) {
    hangUp();
    become("away");
    if (!hasWorked) kind = kind === socketLine ? eventLine : socketLine;
    setTimeout(() => state === "gone" || line || connect(), after);
    // A refused line does not say why.
    const answer = await fetch("/", { method: "HEAD", redirect: "manual" }).catch(() => null);
    if (answer?.status !== 401) return;
    hangUp();
    become("gone");
  }

  // A phone that has slept, or whose packets are lost, still believes in its connection.
  function check() {
    if (!line || document.hidden || Date.now() - heard < patience) return;
    if (state === "away") patience = Math.min(LONGEST_WAIT_MS, patience * 1.5);
    tryAgain(0);
  }

  document.addEventListener("visibilitychange", check);
  addEventListener("online", () => state === "gone" || tryAgain(0));
  setInterval(check, 250);
  connect();
  return (note) => state === "live" && line.send(JSON.stringify(note));
}
