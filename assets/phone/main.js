// Connects the game, the board and the buttons.

import { BoardWidget } from "./board-widget.js";
import { BrowserGame, savedLink } from "./browser-game.js";
import { cardFor, showCard } from "./card.js";
import { byId, element, setText } from "./dom.js";
import { followRace } from "./race.js";
import { Trouble, ask } from "./requests.js";
import { SharedGame } from "./shared-game.js";
import { OWN, closeSheets, listGames, openSheet } from "./sheets.js";
import { recall, remember } from "./storage.js";
import { chooseLanguage, clockText, counted, words } from "./words.js";

const TICK_MS = 250;
const LONGEST_TICK_MS = 2000; // A longer gap means that the phone slept.

let setup; // This is setup.json, which phone/page.py writes.
let widget;
let session = null; // This is a SharedGame or a BrowserGame.
let notice = ""; // This is the key of a message that stands in for a board.
let isSending = false; // What is drawn meanwhile is the player's own doing.
let tool = recall("tool") ?? "turn";
let showsTools = tool !== "turn";
let rivalSeen = recall("rival");

const isShared = () => session instanceof SharedGame;
const fetchJson = async (name) => (await fetch(name)).json();

async function openAddress() {
  const hash = location.hash.slice(1);
  session?.close();
  session = null;
  notice = "";
  if (setup.role === "live" && !hash.startsWith(OWN)) session = new SharedGame(setup.tilings, draw);
  else if (hash) await openBrowserGame(hash.replace(OWN, ""));
  else notice = setup.role === "alone" ? "page.choose" : "page.no_board";
  draw();
}

async function openBrowserGame(address) {
  const key = new URLSearchParams(address).get("fetch");
  try {
    const link = key ? (savedLink(address) ?? (await ask("board", { key })).fragment) : address;
    session = new BrowserGame(address, link, setup.tilings, draw);
    if (setup.role === "rival") followRace(session, byId("race"), draw);
  } catch (error) {
    if (!(error instanceof Trouble || error instanceof RangeError)) throw error;
    notice = error.key ?? "page.bad_link";
  }
}

function send(name, ...values) {
  if (!session?.game) return;
  if (name === "dismiss") {
    rivalSeen = session.state.rival;
    remember("rival", rivalSeen);
    draw();
    return;
  }
  isSending = true;
  session.do([name, ...(name === "hint" ? widget.attention : values)]);
  isSending = false;
}

/** With no difficulty, the new board is like the present one. */
async function newBoard(difficulty = "") {
  if (isShared()) return send("new", difficulty);
  const present = Object.keys(setup.sizes).find(
    (each) => setup.sizes[each] === session?.game.board.size,
  );
  const links = (await fetchJson("boards.json"))[difficulty || present || "medium"];
  const unplayed = links.filter((link) => !savedLink(link));
  const choices = unplayed.length ? unplayed : links;
  location.hash = choices[Math.floor(Math.random() * choices.length)];
}

/** Returns the label and the action of the one filled button after a win, if there is one. */
function whatComesNext() {
  const { isKeptWin, win } = session.state ?? {};
  if (isKeptWin) return ["page.shared_game", () => send("rejoin")];
  if (isShared()) return [win?.hasNextDaily ? "page.next_daily" : "page.next", () => send("next")];
  return setup.role === "alone" ? ["page.next", () => newBoard()] : [];
}

function draw() {
  const game = session?.game;
  const solved = Boolean(game?.isWon);
  const card = cardFor(session ?? {}, { notice, tool, role: setup.role, rivalSeen });
  const hasHint = card.style === "hint";
  const title = [words("page.name"), game?.name, solved && words("page.solved")];
  document.title = title.filter(Boolean).join(" · ");
  document.body.classList.toggle("no-board", !game);
  document.body.classList.toggle("hinting", hasHint);
  showCard(card, send);

  const [nextLabel, next] = solved ? whatComesNext() : [];
  const toolsAreOut = Boolean(game) && showsTools && !game.flow.solved;
  setText("next", nextLabel && words(nextLabel));
  Object.assign(byId("next"), { hidden: !next, onclick: next });
  byId("tools").hidden = !toolsAreOut || hasHint;
  byId("boards").hidden = !(isShared() || setup.role === "alone") || toolsAreOut || hasHint;
  byId("new").hidden = solved || !game;
  byId("commands").hidden = solved || !game;
  byId("restart").hidden = !game?.canUndo || game.flow.solved;
  byId("race").hidden = !(solved && setup.role === "rival" && !session.name);
  if (game) drawGame(game, session.state ?? {});
}

function drawGame(game, state) {
  const connected = { number: game.flow.count, total: game.tiles.length };
  setText("code", game.title ?? game.name);
  setText("time", clockText(game.seconds));
  setText("turns", counted("page.turns", game.turns));
  Object.assign(byId("progress"), { max: connected.total, value: connected.number });
  byId("progress").setAttribute("aria-label", words("page.connected", connected));
  byId("undo").disabled = !game.canUndo;
  byId("redo").disabled = !game.canRedo || game.flow.solved;
  byId("hint").hidden = byId("check").hidden = !state.mayAsk;
  byId("hint").disabled = byId("check").disabled = game.showsSolution;
  byId("show-tools").setAttribute("aria-pressed", showsTools);
  for (const each of byId("sizes").children)
    each.setAttribute("aria-pressed", each.value === game.board.size);
  for (const each of byId("tools").children) each.setAttribute("aria-pressed", each.value === tool);
  widget.show(game, session.key, state, isSending);
}

function chooseTool(name) {
  tool = name;
  remember("tool", name);
  draw();
}

function connectButtons() {
  for (const name of ["undo", "redo", "check", "hint"]) byId(name).onclick = () => send(name);
  for (const each of byId("tools").children) each.onclick = () => chooseTool(each.value);
  byId("show-tools").onclick = () => {
    showsTools = !showsTools;
    chooseTool("turn");
  };
  byId("new").onclick = () => newBoard();
  for (const [difficulty, size] of Object.entries(setup.sizes)) {
    const choice = Object.assign(element("button", size.replace("x", "×")), { value: size });
    choice.append(element("small", words(`page.difficulty.${difficulty}`)));
    choice.onclick = () => newBoard(difficulty);
    byId("sizes").append(choice);
  }
}

function connectSheets() {
  const resume = (slot) => send("resume", slot);
  byId("open-rules").onclick = () => openSheet("rules");
  byId("open-games").onclick = () => {
    openSheet("games");
    listGames({ role: setup.role, isShared: isShared(), address: session?.address, resume });
  };
  byId("restart").onclick = () => {
    closeSheets();
    send("restart");
  };
  for (const each of document.querySelectorAll(".back")) each.onclick = closeSheets;
  window.addEventListener("keydown", (event) => event.key === "Escape" && closeSheets());
}

function makeWidget() {
  const commands = { z: "undo", y: "redo", h: "hint", w: "why", c: "check" };
  const keys = Object.entries(commands).map(([key, name]) => [key, () => send(name)]);
  return new BoardWidget(byId("widget"), {
    tool: () => tool,
    do: (command) => send(...command),
    keys: Object.fromEntries(keys),
    pressMainButton: () => byId("next").click(),
  });
}

function startClock() {
  let last = performance.now();
  setInterval(() => {
    const passed = performance.now() - last;
    last += passed;
    if (!session?.game || document.hidden || passed > LONGEST_TICK_MS) return;
    session.tick(passed / 1000);
    setText("time", clockText(session.game.seconds));
  }, TICK_MS);
}

function makeInstallable() {
  document.head.append(Object.assign(element("link"), { rel: "manifest", href: "manifest.json" }));
  // Where the worker is refused, as on plain HTTP, the page simply needs the network.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

function translate() {
  document.documentElement.lang = chooseLanguage(setup.words);
  for (const node of document.querySelectorAll("[data-text]"))
    node.textContent = words(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]")) {
    node.title = words(node.dataset.label);
    node.setAttribute("aria-label", node.title);
  }
  byId("race").elements.name.placeholder = words("page.your_name");
}

async function start() {
  setup = await fetchJson("setup.json");
  translate();
  connectButtons();
  connectSheets();
  widget = makeWidget();
  window.addEventListener("hashchange", openAddress);
  window.addEventListener("storage", () => isShared() || session?.refresh());
  document.addEventListener("visibilitychange", () => session?.refresh());
  document.body.hidden = false;
  if (setup.role === "alone") makeInstallable();
  startClock();
  await openAddress();
}

document.documentElement.setAttribute("data-started", ""); // too-old.js looks for this.
start();
