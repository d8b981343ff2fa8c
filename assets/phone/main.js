// Connects the game, the board and the buttons.

import { cardFor } from "./card.js";
import { Trouble, ask } from "./requests.js";
import { SharedGame } from "./shared-game.js";
import { BrowserGame, browserGames, savedLink } from "./browser-game.js";
import { followRace } from "./race.js";
import { BoardWidget } from "./board-widget.js";
import { recall, remember } from "./storage.js";
import { chooseLanguage, clockText, counted, words } from "./words.js";

const TICK_MS = 250;
const LONGEST_TICK_MS = 2000; // a longer gap means that the phone slept
const OWN = "own&"; // before a link on the live page: this game is the browser's

const $ = (id) => document.getElementById(id);
let setup, widget;
let session = null; // a SharedGame or an BrowserGame
let tool = recall("tool") ?? "turn";
let notice = ""; // a message's key

const isLive = () => session instanceof SharedGame;
const fetchJson = async (name) => (await fetch(name)).json();

async function open() {
  const hash = location.hash.slice(1);
  session?.close();
  [session, notice] = [null, ""];
  if (setup.role === "live" && !hash.startsWith(OWN)) session = new SharedGame(setup.tilings, draw);
  else if (!hash) notice = setup.role === "alone" ? "page.choose" : "page.no_board";
  else await openOwn(hash.replace(OWN, ""));
  draw();
  if ($("games").open) listGames();
}

async function openOwn(address) {
  const key = new URLSearchParams(address).get("fetch");
  try {
    const link = key ? (savedLink(address) ?? (await ask("board", { key })).fragment) : address;
    session = new BrowserGame(address, link, setup.tilings, draw);
    if (setup.role === "rival") followRace(session, $("race"), draw);
  } catch (error) {
    if (!(error instanceof Trouble || error instanceof RangeError)) throw error;
    notice = error.key ?? "page.bad_link";
  }
}

function command(...parts) {
  notice = "";
  if (session?.game) session.do(parts);
}

async function newBoard(difficulty) {
  if (isLive()) return command("new", difficulty);
  const name =
    difficulty ||
    Object.keys(setup.sizes).find((each) => setup.sizes[each] === session?.game.board.size) ||
    "medium";
  const links = (await fetchJson("boards.json"))[name];
  const unplayed = links.filter((link) => !savedLink(link));
  const choices = unplayed.length ? unplayed : links;
  location.hash = choices[Math.floor(Math.random() * choices.length)];
}

function button(label, caption, action) {
  const [node, first, second] = ["button", "b", "small"].map((tag) => document.createElement(tag));
  [first.textContent, second.textContent, node.onclick] = [label, caption, action];
  node.append(first, second);
  return node;
}

async function listGames() {
  const visit = (hash) => () => (location.hash = hash);
  const own = browserGames().filter(
    ({ address, moves }) => address !== session?.address && moves.length,
  );
  const rows = own.map(({ address, name, seconds, solved }) => {
    const label =
      name ??
      new URLSearchParams(address).get("code") ??
      address.match(/board=(\w+)/)[1].toLowerCase();
    return button(
      label,
      solved ? words("app.solved") : clockText(seconds),
      visit(setup.role === "live" ? OWN + address : address),
    );
  });
  if (isLive()) {
    const saves = await ask("games").catch(() => []);
    rows.unshift(
      ...saves.map(({ slot, name, seconds }) =>
        button(name, clockText(seconds), () => command("resume", slot)),
      ),
    );
  } else if (setup.role === "live") rows.unshift(button(words("page.shared_game"), "", visit("")));
  $("game-list").replaceChildren(...(rows.length ? rows : [words("page.no_games")]));
}

/** Untouched text is not read out again by a screen reader. */
function setText(id, text = "") {
  if ($(id).textContent !== String(text)) $(id).textContent = text;
}

function draw() {
  const { game, state = {} } = session ?? {};
  const solved = Boolean(game?.flow.solved);
  document.title = [words("app.name"), game?.name, solved && words("app.solved")]
    .filter(Boolean)
    .join(" · ");
  document.body.classList.toggle("no-board", !game);
  drawCard(cardFor(session ?? {}, notice, tool, setup.role));
  $("boards").hidden = !isLive() && setup.role !== "alone";
  $("race").hidden = !(solved && setup.role === "rival" && !session.name);
  if (!game) return;
  if (widget.game !== game && $("games").open) listGames();
  widget.show(game, session.key, state);
  const figures = {
    code: game.name,
    time: clockText(game.seconds),
    turns: game.turns,
    "turns-caption": counted("stat.turns", game.turns),
    connected: `${game.flow.count}/${game.tiles.length}`,
  };
  for (const [id, text] of Object.entries(figures)) setText(id, text);
  const allowed = {
    undo: game.canUndo,
    redo: game.canRedo,
    restart: game.canUndo,
    hint: true,
    check: true,
  };
  for (const [id, isAllowed] of Object.entries(allowed)) $(id).disabled = solved || !isAllowed;
  $("hint").hidden = $("check").hidden = !state.mayAsk;
  for (const each of $("sizes").children)
    each.setAttribute("aria-pressed", each.value === game.board.size);
  for (const each of $("tools").children)
    each.setAttribute("aria-pressed", each.dataset.tool === tool);
}

function drawCard({ title, text, footnote, style = "", button: [label, parts] = [] }) {
  $("card").className = style;
  for (const [id, each] of Object.entries({
    "card-title": title,
    "card-text": text,
    "card-footnote": footnote,
  }))
    setText(id, each);
  $("card-button").hidden = !label;
  setText("card-button", label && words(label));
  $("card-button").onclick = () => command(...parts);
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

function connectButtons() {
  const hint = () => command("hint", widget.cells.focus);
  const [undo, redo, restart, check, why] = ["undo", "redo", "restart", "check", "why"].map(
    (name) => () => command(name),
  );
  for (const [id, action] of Object.entries({
    undo,
    redo,
    restart,
    check,
    hint,
    new: () => newBoard(""),
  }))
    $(id).onclick = action;
  for (const each of $("tools").children) {
    each.onclick = () => {
      remember("tool", (tool = each.dataset.tool));
      draw();
    };
  }
  for (const [difficulty, size] of Object.entries(setup.sizes)) {
    const choice = button(size.replace("x", "×"), words(`difficulty.${difficulty}`), () =>
      newBoard(difficulty),
    );
    $("sizes").append(Object.assign(choice, { value: size }));
  }
  $("games").ontoggle = listGames;
  const keys = { z: undo, y: redo, h: hint, w: why, c: check };
  widget = new BoardWidget($("widget"), {
    tool: () => tool,
    do: (parts) => command(...parts),
    keys,
  });
}

function makeInstallable() {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }),
  );
  navigator.serviceWorker?.register("worker.js").catch(() => {}); // without it, the page needs the network
}

async function start() {
  setup = await fetchJson("setup.json");
  document.documentElement.lang = chooseLanguage(setup.words);
  for (const node of document.querySelectorAll("[data-text]"))
    node.textContent = words(node.dataset.text);
  $("race").elements.name.placeholder = words("page.your_name");
  $("race").elements.name.setAttribute("aria-label", words("page.your_name"));
  connectButtons();
  window.addEventListener("hashchange", open);
  window.addEventListener("storage", () => isLive() || session?.refresh());
  document.addEventListener("visibilitychange", () => session?.refresh());
  document.body.hidden = false;
  if (setup.role === "alone") makeInstallable();
  startClock();
  await open();
}

document.documentElement.setAttribute("data-started", ""); // see too-old.js
start();
