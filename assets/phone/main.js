// Connects the input, the game and the page.

import { DOWN, LEFT, NOWHERE, RIGHT, UP } from "./board.js";
import { Trouble, ask } from "./desktop.js";
import { Game } from "./game.js";
import { drawMarks } from "./marks.js";
import { Tiles } from "./tiles.js";
import { chooseLanguage, clockText, words } from "./words.js";

const ARROWS = { ArrowRight: RIGHT, ArrowUp: UP, ArrowLeft: LEFT, ArrowDown: DOWN };
const TICK_MS = 250;
const LONGEST_TICK_MS = 2000; // a longer gap means that the phone slept

const $ = (id) => document.getElementById(id);
const setup = await (await fetch("setup.json")).json();
const language = chooseLanguage(setup.words);

let game, tiles;
let tool = "turn";
let hint = null; // the desktop's answer, and the page being read
let notice = "";
let asking = false;

async function open() {
  const link = location.hash.slice(1);
  const key = new URLSearchParams(link).get("fetch");
  [game, hint, notice] = [null, null, ""];
  try {
    game = new Game(key ? (await ask("board", { key })).fragment : link, link);
    tiles = new Tiles($("board"), game);
  } catch (error) {
    if (!(error instanceof Trouble || error instanceof RangeError)) throw error;
    notice = error instanceof Trouble ? error.message : words(link ? "page.bad_link" : "page.no_board");
    if (/board=[a-z]/i.test(link)) notice = words("page.other_tiling");
  }
  draw();
  if (game) tiles.fit($("stage"));
}

function use(chosenTool, cell) {
  tiles.focus = cell;
  if (chosenTool === "lock") game.play(cell, 0, true);
  else if (game.locks[cell]) return tiles.refuse(cell);
  else game.play(cell, chosenTool === "back" ? -1 : 1, false);
  moved(cell);
}

function moved(cell) {
  if (hint?.cell !== cell || game.board.tiles[cell] === hint.turn) hint = null;
  notice = "";
  draw();
}

function undo() {
  if (game.moves.length) {
    const cell = game.undo();
    tiles.reveal(cell, $("window"));
    moved(cell);
  } else if (history.state?.followsAGame) history.back();
}

/** Runs a request to the desktop, one at a time, and shows what went wrong if it fails. */
async function consult(request) {
  if (asking) return;
  asking = true;
  const slow = setTimeout(() => say(words("page.asking")), 300);
  try {
    await request();
    say("");
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    say(error.message);
  } finally {
    clearTimeout(slow);
    asking = false;
  }
}

function pressHint() {
  if ($("hint").hidden || game.flow.solved) return;
  if (hint) {
    game.followHint(hint.cell, hint.turn);
    return moved(hint.cell);
  }
  consult(async () => {
    const position = game.fragment;
    const answer = await ask("hint", { focus: tiles.focus, lang: language }, position);
    if (position !== game?.fragment || !answer.pages.length) return;
    hint = { ...answer, page: 0 };
    game.hints += 1;
    tiles.focus = hint.cell;
    tiles.reveal(hint.cell, $("window"));
  });
}

function why() {
  if (!hint) return;
  hint.page = (hint.page + 1) % hint.pages.length;
  tiles.reveal(hint.pages[hint.page].marks.target, $("window"));
  say("");
}

function newBoard(difficulty) {
  const current = Object.keys(setup.sizes).find((name) => setup.sizes[name] === game?.board.size);
  // Going by the address lets Undo, and the browser's Back button, return to the game that was left.
  consult(async () => {
    const { fragment } = await ask("new", { difficulty: difficulty ?? current ?? "medium" });
    history.pushState({ followsAGame: Boolean(game) }, "", `#${fragment}`);
    await open();
  });
}

function say(text) {
  notice = text;
  draw();
}

function draw() {
  const solved = Boolean(game?.flow.solved);
  document.title = [words("app.name"), game?.name, solved && words("app.solved")].filter(Boolean).join(" · ");
  document.body.classList.toggle("no-board", !game);
  drawCard(solved);
  if (!game) return;
  tiles.draw();
  drawMarks($("marks"), game.board, hint?.pages[hint.page].marks);
  $("window").className = `${solved ? "solved" : ""} ${game.board.wrap ? "wrap" : ""}`;
  $("code").textContent = game.name;
  $("time").textContent = clockText(game.seconds);
  $("turns").textContent = game.turns;
  $("connected").textContent = `${game.flow.count}/${game.locks.length}`;
  $("undo").disabled = !game.moves.length && !history.state?.followsAGame;
  $("hint").hidden = !setup.hints || game.race;
  for (const button of $("sizes").children) button.setAttribute("aria-pressed", button.value === game.board.size);
  for (const button of document.querySelectorAll("[data-tool]")) button.setAttribute("aria-pressed", button.dataset.tool === tool);
}

function drawCard(solved) {
  const page = !notice && hint?.pages[hint.page];
  let card = { title: "", text: notice || words(`page.tip.${tool}`), style: notice ? "" : "quiet" };
  if (page) card = { ...page, style: "" };
  else if (solved && !notice) {
    const text = words("page.result", { time: clockText(game.seconds), turns: game.turns, hints: game.hints });
    card = { title: words("app.solved"), text, style: "won" };
  }
  $("card").className = card.style;
  const texts = { "card-title": card.title, "card-text": card.text, "card-footnote": page && !hint.page ? words("page.hint_again") : "" };
  // Untouched text is not read out again by a screen reader.
  for (const [id, text] of Object.entries(texts)) if ($(id).textContent !== text) $(id).textContent = text;
  $("why").hidden = !page || hint.pages.length < 2;
  $("why").textContent = words(page && hint.page + 1 === hint.pages.length ? "action.to_hint" : "action.why");
}

function onKey(event) {
  const cell = tiles.focus;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  const step = () => {
    const next = game.board.beside(cell, ARROWS[event.key]);
    if (next !== NOWHERE) tiles.focus = next;
  };
  const turn = () => use(event.shiftKey ? "back" : "turn", cell);
  const commands = { space: turn, enter: turn, l: () => use("lock", cell), z: undo, h: pressHint, w: why };
  const command = event.key in ARROWS ? step : commands[letter];
  if (!command || event.altKey || ((event.ctrlKey || event.metaKey) && letter !== "z")) return;
  event.preventDefault();
  command();
  tiles.cells[tiles.focus].focus();
}

function onTap(event, chosenTool) {
  const cell = tiles.cells.indexOf(event.target);
  event.preventDefault();
  if (cell >= 0) use(chosenTool, cell);
}

function startClock() {
  let last = performance.now();
  setInterval(() => {
    const passed = performance.now() - last;
    last += passed;
    if (!game || game.flow.solved || document.hidden || passed > LONGEST_TICK_MS) return;
    game.seconds += passed / 1000;
    if ($("time").textContent === clockText(game.seconds)) return;
    $("time").textContent = clockText(game.seconds);
    game.save();
  }, TICK_MS);
}

function sizeButton([difficulty, size]) {
  const [button, label, caption] = ["button", "b", "small"].map((tag) => document.createElement(tag));
  [button.value, label.textContent, caption.textContent] = [size, size.replace("x", "×"), words(`difficulty.${difficulty}`)];
  button.append(label, caption);
  button.onclick = () => newBoard(difficulty);
  return button;
}

document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-text]")) node.textContent = words(node.dataset.text);
for (const button of document.querySelectorAll("[data-tool]")) {
  button.onclick = () => {
    tool = button.dataset.tool;
    draw();
  };
}
$("sizes").append(...Object.entries(setup.sizes).map(sizeButton));
$("boards").hidden = !$("sizes").children.length;
$("board").onclick = (event) => onTap(event, event.shiftKey ? "back" : event.ctrlKey ? "lock" : tool);
$("board").oncontextmenu = (event) => onTap(event, event.pointerType === "touch" ? "lock" : "back");
$("board").onkeydown = onKey;
[$("undo").onclick, $("hint").onclick, $("why").onclick] = [undo, pressHint, why];
$("new").onclick = () => newBoard();
addEventListener("hashchange", open);
addEventListener("resize", () => game && tiles.fit($("stage")));
document.body.hidden = false;
startClock();
await open();
