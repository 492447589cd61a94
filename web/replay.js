// Plays the trace that src/tools/views/page.cpp embeds. It knows no problem.
// Every string reaches the page through textContent or an attribute, never as markup.

const byId = (id) => document.getElementById(id);
const trace = JSON.parse(byId("trace").textContent);
const { frames, words } = trace;
const NO_STEP = -1;
const PLAY_MS = 900;
const SLIDE_MS = 600;
const DRAWN_STEPS = 12; // more would bury the board under lines
const isChoosable = trace.facts.length > 0;

const state = { frame: 0, chosen: null, timer: null };

function element(tag, className, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

const nameOf = ([row, column]) => `(${row + trace.firstNumber}, ${column + trace.firstNumber})`;

function paint(cell, look, text) {
  cell.className = `cell ${look.role}`;
  cell.firstChild.textContent = look.icon ?? text;
}

function makeCell(tag) {
  const cell = element(tag, "cell");
  cell.append(element("span", ""));
  return cell;
}

/** One panel. Its rows and columns are the same in every frame, so it is built once. */
class Board {
  constructor(panel) {
    this.panel = panel;
    this.cells = [];
    this.grid = element("div", "board");
    this.overlay = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.figure = element("figure", "");
    if (panel.title) this.figure.append(element("figcaption", "", panel.title));
    this.figure.append(this.grid);

    // null stands for lines that are left out.
    const withGaps = (lines) =>
      lines.flatMap((line, i) => (i > 0 && line > lines[i - 1] + 1 ? [null, line] : [line]));
    const [rows, columns] = [withGaps(panel.rows), withGaps(panel.columns)];
    const margin = trace.hasAxes
      ? 0.5 * String(panel.rows.at(-1) + trace.firstNumber).length + 0.3
      : 0;
    this.figure.style.setProperty("--across", columns.length + margin);
    this.figure.style.setProperty("--down", rows.length + margin);
    this.grid.style.gridTemplateColumns = `${
      trace.hasAxes ? "auto" : ""
    } repeat(${columns.length}, var(--cell))`;
    this.fill(rows, columns);
    this.grid.append(this.overlay);
  }

  fill(rows, columns) {
    const label = (line, gap) => (line === null ? gap : line + trace.firstNumber);
    if (trace.hasAxes) {
      const kind = columns.at(-1) > 98 ? "axis top long" : "axis top";
      this.grid.append(
        element("div", ""),
        ...columns.map((column) => element("div", kind, label(column, "⋮"))),
      );
    }
    for (const row of rows) {
      if (trace.hasAxes) this.grid.append(element("div", "axis", label(row, "⋯")));
      for (const column of columns) {
        const isGap = row === null || column === null;
        this.grid.append(isGap ? element("div", "axis", "·") : this.addCell([row, column]));
      }
    }
  }

  addCell(square) {
    const cell = makeCell(isChoosable ? "button" : "div");
    const index = this.cells.push(cell) - 1;
    cell.dataset.square = nameOf(square);
    if (isChoosable) {
      const [note] = trace.facts[index];
      if (this.panel.columns.length <= 12 && note.length <= 4) {
        cell.append(element("small", "", note));
      }
      cell.addEventListener("click", () => choose(index));
    } else {
      cell.setAttribute("role", "img");
    }
    return cell;
  }

  indexOf([row, column]) {
    const { rows, columns } = this.panel;
    return rows.indexOf(row) * columns.length + columns.indexOf(column);
  }

  cellAt(square) {
    return this.cells[this.indexOf(square)];
  }

  show(panel) {
    panel.cells.forEach((entry, index) => {
      const [look, text] = trace.palette[entry];
      const cell = this.cells[index];
      paint(cell, trace.looks[look], text);
      cell.setAttribute(
        "aria-label",
        `${cell.dataset.square} ${text}: ${trace.looks[look].meaning}`,
      );
    });
    this.grid.querySelectorAll(".sliding").forEach((ghost) => ghost.remove());
  }

  drawRoute(squares) {
    const shape = (tag, attributes) => {
      const made = document.createElementNS(this.overlay.namespaceURI, tag);
      Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
      return made;
    };
    const points = squares
      .map((square) => this.cellAt(square))
      .map((
        cell,
      ) => [cell.offsetLeft + cell.offsetWidth / 2, cell.offsetTop + cell.offsetHeight / 2]);
    const stops = points.slice(0, -1).map(([cx, cy]) => shape("circle", { cx, cy }));
    this.overlay.replaceChildren(shape("polyline", { points: points.join(" ") }), ...stops);
  }

  /** Sends a copy of the piece off the board, or up against what it hits. */
  slide({ from, direction: [down, right], hit }, ghost) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = this.cellAt(from);
    const offsetTo = (cell) =>
      Math.abs(cell.offsetLeft - start.offsetLeft + cell.offsetTop - start.offsetTop);
    const distance = hit
      ? offsetTo(this.cellAt(hit)) - 0.8 * start.offsetWidth
      : down
      ? this.grid.offsetHeight
      : this.grid.offsetWidth;
    ghost.classList.add("sliding");
    ghost.setAttribute("aria-hidden", "true");
    Object.assign(ghost.style, { left: `${start.offsetLeft}px`, top: `${start.offsetTop}px` });
    this.grid.append(ghost);
    const path = { transform: ["none", `translate(${right * distance}px, ${down * distance}px)`] };
    ghost.animate(path, { duration: SLIDE_MS, easing: "ease-in" }).onfinish = () => ghost.remove();
  }
}

const boards = frames[0].panels.map((panel) => new Board(panel));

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
  state.frame = index;

  boards.forEach((board, i) => board.show(frame.panels[i]));
  if (leaving) boards[0].slide(leaving, ghost);
  if (frame.slide?.hit) boards[0].slide(frame.slide, copyOf(frame.slide));
  byId("caption").textContent = frame.caption;
  byId("gap").textContent = frame.gap ? `… ${frame.gap} …` : "";
  byId("position").textContent = `${index + 1} / ${frames.length}`;
  byId("slider").value = index;
  byId("slider").setAttribute("aria-valuetext", frame.caption);
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", index === 0);
  for (const id of ["forward", "last"]) {
    byId(id).setAttribute("aria-disabled", index === frames.length - 1);
  }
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
  for (const [id, move] of Object.entries(moves)) {
    byId(id).addEventListener("click", move);
    byId(id).title = words[id];
    byId(id).setAttribute("aria-label", words[id]);
  }
  byId("play").addEventListener("click", togglePlay);
  byId("slider").max = frames.length - 1;
  byId("slider").setAttribute("aria-label", words.slider);
  byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));
  addEventListener("resize", showChoice);
  addEventListener("keydown", (event) => {
    const action = event.altKey || event.ctrlKey || event.metaKey ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function writeTexts() {
  document.documentElement.lang = trace.language;
  document.title = `${trace.title} · Plegma`;
  document.body.classList.toggle("has-mistake", trace.mistake !== null);
  byId("title").textContent = trace.title;
  byId("mistake").textContent = trace.mistake;
  byId("mistake").hidden = trace.mistake === null;
  byId("inspector").hidden = !isChoosable;
  byId("remarks").append(...trace.remarks.map((remark) => element("li", "", remark)));
  byId("remarks").parentNode.hidden = trace.remarks.length === 0;
  byId("legend-title").textContent = words.legend;
  byId("keys").textContent = words.keys;
  const used = new Set(trace.palette.map(([look]) => look));
  for (const look of trace.looks.filter((_, index) => used.has(index))) {
    const [item, example] = [element("li", ""), makeCell("div")];
    paint(example, look, look.example);
    item.append(example, look.meaning);
    byId("legend").append(item);
  }
}

writeTexts();
connectControls();
byId("stage").classList.toggle("many", boards.length > 1);
byId("stage").append(...boards.map((board) => board.figure));
// With a mistake to show, the page opens on it.
if (trace.mistake !== null && trace.featuredRoute !== NO_STEP) {
  state.chosen = boards[0].indexOf(trace.steps[trace.featuredRoute][1]);
}
state.frame = trace.mistake === null ? 0 : frames.length - 1;
goTo(state.frame);
