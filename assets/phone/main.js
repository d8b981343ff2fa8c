// Connects the game, the board and the buttons.

import { BoardWidget } from "./board-widget.js";
import { BrowserGame, browserGames, savedLink } from "./browser-game.js";
import { cardFor, repeatCard, showCard } from "./card.js";
import { sentences } from "./describe.js";
import { byId, element, setText, showButtons } from "./dom.js";
import { HostedDays } from "./hosted-days.js";
import { followRace } from "./race.js";
import { Trouble, ask } from "./requests.js";
import { SharedGame } from "./shared-game.js";
import {
  OWN,
  closeSheet,
  followHistory,
  listGames,
  nameOf,
  openSheet,
  openedSheet,
} from "./sheets.js";
import { recall, remember } from "./storage.js";
import { say } from "./speech.js";
import { dropStrayPresses, noteWin } from "./strays.js";
import { showToday } from "./today.js";
import { chooseLanguage, clockText, counted, words } from "./words.js";

const TICK_MS = 250;
const LONGEST_TICK_MS = 2000; // A longer gap means that the phone slept.

let setup; // This is setup.json, which phone/page.py writes.
let widget;
let session = null; // This is a SharedGame or a BrowserGame.
let notice = ""; // This is the key of a message that stands in for a board.
let days = null; // These are a hosted page's own daily boards.
let isFirstBoard = true;
let wasSolved = false;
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
  const { game, state } = session;
  isSending = true;
  if (name === "undo" && !game.moves.length && state?.canTakeBack) session.do(["take_back"]);
  else session.do([name, ...(name === "hint" ? widget.attention : values)]);
  isSending = false;
}

/** With no difficulty, the new board is like the present one. Beside a daily one, it is that day's. */
async function newBoard(difficulty = "") {
  if (isShared()) return send("new", difficulty);
  const day = difficulty && days.dayOf(session?.game);
  if (day) return playDaily({ day, name: difficulty });
  const present = pageState().sizes.find((each) => each.isOpen)?.name;
  const links = (await fetchJson("boards.json"))[difficulty || present || "medium"];
  const unplayed = links.filter((link) => !savedLink(link));
  const choices = unplayed.length ? unplayed : links;
  location.hash = choices[Math.floor(Math.random() * choices.length)];
}

function playDaily({ day, name }) {
  closeSheet(() => (days ? (location.hash = days.link(day, name)) : send("daily", day, name)));
}

const pageState = () => days?.stateFor(session?.game) ?? session?.state ?? {};

/** Returns the label and the action of the one filled button, if there is one. */
function mainButton({ isKeptWin, win }) {
  if (!session && days) {
    const save = browserGames().find((each) => each.moves.length && !each.solved);
    const label =
      save && words("page.continue", { name: nameOf(save), time: clockText(save.seconds) });
    return save ? [label, () => (location.hash = save.address)] : [];
  }
  if (!session?.game?.isWon) return [];
  if (isKeptWin) return [words("page.shared_game"), () => send("rejoin")];
  const label = win?.next ?? words("win.another");
  if (win?.isDayDone) return [label, () => openSheet("today")];
  if (isShared()) return [label, () => send("next")];
  return days ? [label, () => (win ? playDaily(win.board) : newBoard())] : [];
}

function draw() {
  const game = session?.game;
  days?.noteIfWon(game);
  const [state, solved] = [pageState(), Boolean(game?.isWon)];
  const [nextLabel, next] = mainButton(state);
  const hadFocus = document.activeElement !== document.body;
  const isNewBoard = game && game !== widget.game;
  if (game) drawGame(game, state);
  if (isNewBoard)
    say(
      sentences(
        state.heading?.split("\n") ?? [],
        words("page.board", game.board),
        isFirstBoard && words("page.how_to_start"),
      ),
    );
  const context = {
    notice,
    tool,
    role: setup.role,
    rivalSeen,
    describer: game && widget.describer,
  };
  const card = cardFor(session ?? {}, state, context);
  const hasHint = card.style === "hint";
  const title = [words("page.name"), game?.name, solved && words("page.solved")];
  document.title = title.filter(Boolean).join(" · ");
  if (solved && !wasSolved) noteWin();
  wasSolved = solved;
  document.body.classList.toggle("no-board", !game);
  document.body.classList.toggle("hinting", hasHint);
  showCard({ ...card, onward: next && `Enter: ${nextLabel}` }, send);
  showToday(state.today, playDaily);
  drawSizes(state.sizes ?? []);

  const toolsAreOut = Boolean(game) && showsTools && !game.flow.solved;
  setText("next", nextLabel);
  Object.assign(byId("next"), { hidden: !next, onclick: next });
  byId("tools").hidden = !toolsAreOut || hasHint;
  byId("boards").hidden = !state.sizes || toolsAreOut || hasHint;
  byId("new").hidden = !game || (solved && !state.heading);
  byId("commands").hidden = solved || !game;
  byId("restart").hidden = !game?.canUndo || game.flow.solved;
  byId("race").hidden = !(solved && setup.role === "rival" && !session.name);
  if (game && (hadFocus || (isFirstBoard && hasKeyboard()))) keepFocus();
  isFirstBoard &&= !game;
}

const hasKeyboard = () => !matchMedia("(pointer: coarse)").matches;

/** A focus that has lost its button, or its board, goes to the cursor's tile. */
function keepFocus() {
  const node = document.activeElement;
  if (!openedSheet() && (node.offsetParent === null || node.disabled)) widget.takeFocus();
}

function drawSizes(sizes) {
  const caption = (name) => words(`difficulty.${name}`);
  const rows = sizes.map(({ name, label }) => [label, caption(name), () => newBoard(name)]);
  showButtons(byId("sizes"), rows);
  sizes.forEach(({ isOpen, isSolved }, index) => {
    const node = byId("sizes").children[index];
    node.setAttribute("aria-pressed", isOpen);
    if (isSolved) node.setAttribute("aria-description", words("page.solved"));
    else node.removeAttribute("aria-description");
    node.classList.toggle("solved", isSolved);
  });
}

function drawGame(game, state) {
  setText("code", state.heading || (game.title ?? game.name));
  setText("time", clockText(game.seconds));
  setText("turns", !(game.isWon || state.heading) && counted("page.turns", game.turns));
  Object.assign(byId("progress"), { max: game.tiles.length, value: game.flow.count });
  byId("undo").disabled = !game.canUndo && !state.canTakeBack;
  byId("redo").disabled = !game.canRedo || game.flow.solved;
  byId("hint").hidden = byId("check").hidden = !state.mayAsk;
  byId("hint").disabled = byId("check").disabled = game.showsSolution;
  byId("show-tools").setAttribute("aria-pressed", showsTools);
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
}

function connectSheets() {
  const list = () => {
    const resume = (slot) => send("resume", slot);
    listGames({ role: setup.role, isShared: isShared(), address: session?.address, resume });
  };
  for (const name of ["rules", "today"]) byId(`open-${name}`).onclick = () => openSheet(name);
  byId("open-games").onclick = () => {
    openSheet("games");
    list();
  };
  byId("restart").onclick = () => closeSheet(() => send("restart"));
  for (const each of document.querySelectorAll(".back")) each.onclick = () => closeSheet();
  window.addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
  history.replaceState(null, ""); // A reload comes back to the board.
  window.addEventListener("popstate", () => {
    followHistory();
    if (openedSheet()?.id === "games") list();
  });
}

function makeWidget() {
  const commands = { z: "undo", y: "redo", h: "hint", w: "why", c: "check", u: "withdraw" };
  const buttons = { t: "open-today", g: "open-games", f1: "open-rules", slash: "open-rules" };
  const keys = [
    ...Object.entries(commands).map(([key, name]) => [key, () => send(name)]),
    ...Object.entries(buttons).map(([key, id]) => [key, () => byId(id).hidden || byId(id).click()]),
    ...[0, 1, 2].map((index) => [index + 1, () => byId("sizes").children[index]?.click()]),
    ["n", () => pageState().sizes && newBoard()],
    ["m", repeatCard],
  ];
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
    const isInSight = !openedSheet();
    if (isShared()) session.isInSight = isInSight;
    if (!isInSight || !session) showToday(pageState().today, playDaily); // Midnight may have come.
    if (!session?.game || !isInSight || document.hidden || passed > LONGEST_TICK_MS) return;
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
  for (const node of document.querySelectorAll("[data-name]"))
    node.setAttribute("aria-label", words(node.dataset.name));
  byId("race").elements.name.placeholder = words("page.your_name");
}

async function start() {
  setup = await fetchJson("setup.json");
  if (setup.role === "alone") days = new HostedDays(await fetchJson("days.json"), setup.sizes);
  translate();
  dropStrayPresses();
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
