/** The ranking page's script. Texts reach the page as JSON, and are only ever set as `textContent`. */
export const SCRIPT = String.raw`
const $ = (id) => document.getElementById(id);
const persian = (number) => number.toLocaleString("fa");
let rater = sessionStorage.rater;
let item;
let order = [];
let isBusy = false;

function setText(element, text) {
  element.textContent = text;
  // Not "auto", which turns a Farsi line around if its first word is Latin.
  element.dir = /^$|\p{Script=Arabic}/u.test(text) ? "rtl" : "ltr";
}

function notify(id, detail = "") {
  for (const notice of $("notices").children) notice.hidden = notice.id !== id;
  $("detail").textContent = detail;
}

function drawPlaces() {
  for (const [at, card] of [...$("cards").children].entries()) {
    const place = order.indexOf(at) + 1;
    card.ariaPressed = place > 0;
    card.querySelector(".place").textContent = place ? "رتبهٔ " + persian(place) : "";
  }
  $("save").disabled = order.length < item.outputs.length;
  if (!$("save").disabled) $("save").focus();
}

/** Gives an output the next place, or takes back its place and those after it. */
function toggle(at) {
  if (order.includes(at)) order.length = order.indexOf(at);
  else order.push(at);
  $("cards").children[at].focus();
  drawPlaces();
}

function show(turn) {
  ({ item } = turn);
  order = item?.outputs.length === 1 ? [0] : [];
  $("login").hidden = true;
  $("task").hidden = !item;
  $("who").hidden = false;
  $("rater").textContent = rater;
  $("done").textContent = persian(turn.done);
  $("left").textContent = persian(turn.left);
  if (!item) return notify(turn.left ? "wait" : "finished");
  setText($("source"), item.source);
  $("cards").replaceChildren(...item.outputs.map(({ text }, at) => {
    const card = $("card").content.firstElementChild.cloneNode(true);
    card.querySelector("kbd").textContent = at < 9 ? persian(at + 1) : "";
    setText(card.querySelector(".text"), text);
    card.onclick = () => toggle(at);
    return card;
  }));
  $("source").focus();
  drawPlaces();
}

async function post(path, body) {
  if (isBusy) return;
  isBusy = true;
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify({ rater, ...body }) });
    const turn = await response.json();
    if (turn.error) throw new Error(turn.error);
    notify(response.status === 409 ? "taken" : body && "saved");
    show(turn);
  } catch (error) {
    notify("failed", error.message);
  } finally {
    isBusy = false;
  }
}

$("login").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.rater = rater = $("name").value;
  post("next");
};
$("leave").onclick = () => {
  sessionStorage.clear();
  location.reload();
};
$("save").onclick = () => post("answer", { line: item.line, ids: order.map((at) => item.outputs[at].id) });

addEventListener("keydown", (event) => {
  if (!item || event.ctrlKey || event.metaKey || event.altKey) return;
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

if (rater) post("next");
`;
