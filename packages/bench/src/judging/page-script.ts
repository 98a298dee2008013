/** The ranking page's script. Texts reach the page as JSON, and are only ever set as `textContent`. */
export const SCRIPT = String.raw`
const $ = (id) => document.getElementById(id);
const persian = (number) => number.toLocaleString("fa");
const PATIENCE_MS = 15000;
// Saving takes at least this long, so that the second half of a double click cannot reach the next item.
const DOUBLE_CLICK_MS = 500;
const page = Math.random();
let attempt = 0;
let rater = sessionStorage.rater;
let item;
let order = [];
let isBusy = false;
let isUnsaved = false;

function setText(element, text) {
  element.textContent = text;
  // Not "auto", which turns a Farsi line around if its first word is Latin.
  element.dir = /^$|\p{Script=Arabic}/u.test(text) ? "rtl" : "ltr";
}

function notify(ids, detail = "") {
  for (const notice of $("notices").children) notice.hidden = !ids.includes(notice.id);
  $("detail").textContent = detail;
}

function drawPlaces() {
  for (const [at, card] of [...$("cards").children].entries()) {
    const place = order.indexOf(at) + 1;
    card.ariaPressed = place > 0;
    card.querySelector(".place").textContent = place ? "رتبهٔ " + persian(place) : "";
  }
  $("cards").disabled = isBusy;
  $("save").disabled = isBusy || order.length < item.outputs.length;
  if (!$("save").disabled) $("save").focus();
}

/** Gives an output the next place, or takes back its place and those after it. */
function toggle(at) {
  if (order.includes(at)) order.length = order.indexOf(at);
  else order.push(at);
  // From here on, "saved" could be taken for this answer.
  $("saved").hidden = true;
  $("cards").children[at].focus();
  drawPlaces();
}

function show(turn, notices) {
  ({ item } = turn);
  order = item?.outputs.length === 1 ? [0] : [];
  $("login").hidden = true;
  $("task").hidden = $("save").hidden = !item;
  $("who").hidden = false;
  $("rater").textContent = rater;
  $("done").textContent = persian(turn.done);
  $("left").textContent = persian(turn.left);
  notify(item ? notices : [...notices, turn.left ? "wait" : "finished"]);
  if (!item) return;
  setText($("source"), item.source);
  $("cards").replaceChildren(...item.outputs.map(({ text }, at) => {
    const card = $("card").content.firstElementChild.cloneNode(true);
    card.querySelector("kbd").textContent = at < 9 ? persian(at + 1) : "";
    setText(card.querySelector(".text"), text);
    // A slow double click on Save may end here.
    card.onclick = ({ detail }) => (detail < 2 || order.length > 0) && toggle(at);
    return card;
  }));
  $("source").focus();
}

/** Gives the next turn. Only that shows that the server has taken an answer. */
async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ rater, ...body }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const turn = await response.json();
  if (!response.ok || !Number.isInteger(turn.done)) throw new Error(turn.error ?? response.statusText);
  return turn;
}

/** Does one exchange with the server at a time. Meanwhile the ranking cannot be changed. */
async function exchange(work) {
  if (isBusy) return;
  isBusy = true;
  if (item) drawPlaces();
  await work().catch((error) => {
    notify(["failed"], error.name === "TimeoutError" ? "The server did not answer." : error.message);
  });
  isBusy = false;
  if (item) drawPlaces();
}

async function start() {
  show(await post("next"), []);
}

async function save() {
  isUnsaved = true;
  notify(["saving"]);
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
  const ids = order.map((at) => item.outputs[at].id);
  const turn = await post("answer", { line: item.line, ids, page, attempt: ++attempt }).finally(() => pause);
  isUnsaved = false;
  show(turn, ["saved"]);
}

$("login").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.rater = rater = $("name").value;
  exchange(start);
};
$("leave").onclick = () => {
  sessionStorage.clear();
  location.reload();
};
$("save").onclick = () => exchange(save);
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

addEventListener("keydown", (event) => {
  if (!item || isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not answer the next item too.
  if (event.repeat && event.key !== "Tab") return event.preventDefault();
  const cards = [...$("cards").children];
  // By the key's place, so that a Persian layout works too.
  const at = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1] - 1;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (cards[at]) toggle(at);
  else if (event.key === "Backspace" && order.length > 0) toggle(order.at(-1));
  else if (step) cards.at((cards.indexOf(document.activeElement) + step) % cards.length).focus();
  else return;
  event.preventDefault();
});

if (rater) exchange(start);
`;
