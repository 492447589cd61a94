// Plays the trace on the boards of board.js, which stands before this file in the same module.

const byId = (id) => document.getElementById(id);
const { frames, words } = trace;
const NO_STEP = -1;
const PLAY_MS = 900;
const DRAWN_STEPS = 12; // more would bury the board under lines
const EASY_CELL_PX = 30; // large enough to tap, and to read a note in
const isChoosable = trace.facts.length > 0;

const state = { frame: 0, chosen: null, timer: null, zoom: 1 };

const boards = frames[0].panels.map((panel) => new Board(panel, isChoosable ? choose : null));

/** The largest cell with which all boards fit, in the best number of rows. */
function fittingCell(width, height) {
  const { across, down, figure, grid } = boards[0];
  const gap = parseFloat(getComputedStyle(byId("stage")).columnGap);
  const title = figure.offsetHeight - grid.offsetHeight;
  const wide = (abreast) => ((width + gap) / abreast - gap) / across;
  const tall = (rows) => ((height + gap) / rows - gap - title) / down;
  const best = Math.max(
    ...boards.map((_, i) => Math.min(wide(i + 1), tall(Math.ceil(boards.length / (i + 1))))),
  );
  // Rather than grow too small to read, they go on below the window.
  const least = boards.length > 1 ? Math.min(EASY_CELL_PX, wide(2)) : Math.min(12, wide(1));
  return Math.min(Math.max(best, least), Math.max(96, innerHeight / 8));
}

function fit() {
  const stage = byId("stage");
  const top = stage.getBoundingClientRect().top + scrollY;
  const room = innerHeight - top - document.querySelector("nav").offsetHeight - 12;
  const cell = Math.floor(2 * fittingCell(stage.offsetWidth, room)) / 2;
  const canZoom = boards.length === 1 && cell < EASY_CELL_PX;
  if (!canZoom) state.zoom = 1;
  const isTiny = cell * state.zoom < EASY_CELL_PX;
  stage.style.setProperty("--cell", `${cell * state.zoom}px`);
  stage.style.setProperty("--room", `${Math.max(room, 200)}px`);
  stage.classList.toggle("zoomed", state.zoom > 1);
  stage.classList.toggle("tiny", isTiny);
  byId("zoom").hidden = !canZoom;
  byId("zoomOut").setAttribute("aria-disabled", state.zoom === 1);
  byId("zoomIn").setAttribute("aria-disabled", cell * state.zoom >= 1.3 * EASY_CELL_PX);
  if (isChoosable) {
    byId("note-meaning").textContent = trace.notesTitle + (isTiny ? ` (${words.smallNotes})` : "");
  }
  showChoice();
}

/** Keeps the chosen square in view, or else the first piece. */
function zoomBy(button, factor) {
  if (byId(button).ariaDisabled === "true") return;
  state.zoom *= factor;
  fit();
  const stage = byId("stage");
  const cell = boards[0].cells[state.chosen] ?? stage.querySelector(".fault, .active") ??
    stage.querySelector(".piece") ?? boards[0].cells[0];
  stage.scrollTo(cell.offsetLeft - stage.clientWidth / 2, cell.offsetTop - stage.clientHeight / 2);
}

function showStrip(length) {
  const strip = byId("strip");
  [...strip.children].forEach((item, index) => {
    item.textContent = index < length ? trace.strip.items[index] : "";
    item.setAttribute("aria-current", index === length - 1);
  });
  strip.scrollTop = (strip.children[length - 1]?.offsetTop ?? 0) - strip.clientHeight / 3;
}

/** Only what has happened by this frame. */
function showRemarks(frame) {
  const list = byId("remarks");
  trace.remarks.forEach((remark, index) => list.children[index].hidden = remark.frame > frame);
  list.parentNode.hidden = trace.remarks.every((remark) => remark.frame > frame);
}

function routeTo(last) {
  const route = [];
  for (let at = last; at !== NO_STEP; at = trace.steps[at][0]) {
    const [, square, moment, shuttle] = trace.steps[at];
    route.unshift({ square, moment, shuttle });
  }
  return route;
}

function describeStep({ square, moment, shuttle }) {
  const stop = `t=${moment} ${nameOf(square)}`;
  return shuttle ? words.shuttle.replace("{0}", nameOf(shuttle)).replace("{1}", stop) : stop;
}

function showChoice() {
  if (!isChoosable) return;
  const { chosen } = state;
  const route = chosen === null ? [] : routeTo(frames[state.frame].panels[0].routes[chosen]);
  byId("fact").textContent = chosen === null
    ? words.choose
    : `${trace.facts[chosen][1]} ${route.length ? words.route : words.noRoute}`;
  byId("route").replaceChildren(...route.map((step) => element("li", "", describeStep(step))));
  boards[0].drawRoute(route.slice(-DRAWN_STEPS).map((step) => step.square));
  boards[0].cells.forEach((cell, index) => {
    cell.setAttribute("aria-pressed", index === chosen);
    cell.tabIndex = index === (chosen ?? 0) ? 0 : -1; // one tab stop; the arrow keys do the rest
  });
}

function choose(index) {
  state.chosen = index;
  showChoice();
}

function show(wanted) {
  const index = Math.max(0, Math.min(wanted, frames.length - 1));
  const frame = frames[index];
  const leaving = index === state.frame + 1 ? frames[state.frame].slide : null;
  const copyOf = (slide) => boards[0].cellAt(slide.from).cloneNode(true);
  const ghost = leaving && copyOf(leaving);
  ghost?.classList.replace("active", "piece"); // the next piece is the active one by now
  state.frame = index;

  boards.forEach((board, i) => board.show(frame.panels[i]));
  if (leaving) boards[0].slide(leaving, ghost);
  if (frame.slide?.hit) boards[0].slide(frame.slide, copyOf(frame.slide));
  byId("caption").textContent = frame.caption;
  byId("gap").textContent = frame.gap ? `… ${frame.gap} …` : "";
  byId("position").textContent = frames.length > 1 ? frame.position : "";
  byId("slider").value = index;
  byId("slider").setAttribute("aria-valuetext", frame.caption);
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", index === 0);
  for (const id of ["forward", "last"]) {
    byId(id).setAttribute("aria-disabled", index === frames.length - 1);
  }
  showStrip(frame.stripLength);
  showRemarks(index);
  showChoice();
}

function pause() {
  clearInterval(state.timer);
  state.timer = null;
  byId("play").textContent = words.play;
}

function togglePlay() {
  if (state.timer !== null) return pause();
  const advance = () => {
    show(state.frame + 1);
    if (state.frame === frames.length - 1) pause();
  };
  state.timer = setInterval(advance, PLAY_MS);
  byId("play").textContent = words.pause;
  return state.frame === frames.length - 1 ? show(0) : advance();
}

function goTo(index) {
  pause();
  show(index);
}

const moves = {
  first: () => goTo(0),
  back: () => goTo(state.frame - 1),
  forward: () => goTo(state.frame + 1),
  last: () => goTo(frames.length - 1),
};

/** On the board the arrow keys choose a square. Anywhere else they move through time. */
function actionFor({ key, target }) {
  const { cells, panel } = boards[0];
  const width = panel.columns.length;
  const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[key];
  if (shift && cells.includes(target)) {
    const next = cells[cells.indexOf(target) + shift] ?? target;
    return () => {
      next.focus();
      next.click();
    };
  }
  if (key === " ") return target.tagName === "BUTTON" ? null : togglePlay;
  return {
    ArrowLeft: moves.back,
    ArrowRight: moves.forward,
    Home: moves.first,
    End: moves.last,
  }[key];
}

function connectControls() {
  const zooms = { zoomIn: () => zoomBy("zoomIn", 2), zoomOut: () => zoomBy("zoomOut", 0.5) };
  for (const [id, action] of Object.entries({ ...moves, ...zooms })) {
    byId(id).addEventListener("click", action);
    byId(id).title = words[id];
    byId(id).setAttribute("aria-label", words[id]);
  }
  byId("play").addEventListener("click", togglePlay);
  byId("slider").max = frames.length - 1;
  byId("slider").setAttribute("aria-label", words.slider);
  byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));
  addEventListener("resize", fit);
  addEventListener("keydown", (event) => {
    const action = event.altKey || event.ctrlKey || event.metaKey ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function writeTexts() {
  byId("title").textContent = trace.title;
  byId("mistake").textContent = trace.mistake;
  byId("mistake").hidden = trace.mistake === null;
  byId("inspector").hidden = !isChoosable;
  byId("remarks").append(...trace.remarks.map((remark) => element("li", "", remark.text)));
  byId("legend-title").textContent = words.legend;
  byId("keys").textContent = words.keys;
  if (trace.strip?.items.length) {
    byId("strip").hidden = false;
    byId("strip").setAttribute("aria-label", trace.strip.title);
    byId("strip").append(...trace.strip.items.map(() => element("li", "")));
  }
}

/** A fault is shown as it really is. Other examples are made up, so that they give nothing away. */
function writeLegend() {
  const add = (example, meaning) => {
    byId("legend").appendChild(element("li", "")).append(example, meaning);
  };
  trace.looks.forEach((look, index) => {
    const used = trace.palette.find(([each]) => each === index);
    if (!used) return;
    const example = makeCell("div");
    paint(example, look, look.role === "fault" ? used[1] : look.example);
    add(example, look.meaning);
  });
  if (!isChoosable) return;
  const example = makeCell("div");
  example.append(makeNote(0));
  add(example, Object.assign(element("span", ""), { id: "note-meaning" }));
}

writeTexts();
writeLegend();
connectControls();
byId("stage").append(...boards.map((board) => board.figure));
// With a mistake to show, the page opens on it.
if (trace.mistake !== null && trace.featuredRoute !== NO_STEP) {
  state.chosen = boards[0].indexOf(trace.steps[trace.featuredRoute][1]);
}
state.frame = trace.mistake === null ? 0 : frames.length - 1;
// The boards get the room that these leave, and only then can a piece slide.
byId("caption").textContent = frames[state.frame].caption;
byId("position").textContent = frames[state.frame].position;
fit();
goTo(state.frame);
