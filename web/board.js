// Draws the grids of a replay, as src/render/page.cpp encodes it. It knows no problem.
// Every string reaches the page through textContent or an attribute, never as markup.

const SLIDE_MS = 600;
const LONGEST_NOTE = 4;

function element(tag, className, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

const nameOf = (story, [row, column]) =>
  `(${row + story.firstNumber}, ${column + story.firstNumber})`;

function paint(cell, look, text) {
  cell.className = `cell ${look.role}`;
  cell.firstChild.textContent = look.icon ?? text;
}

function makeCell(tag) {
  const cell = element(tag, "cell");
  cell.append(element("span", ""));
  return cell;
}

function noteOf(story, index) {
  const [note] = story.facts[index];
  return note.length <= LONGEST_NOTE ? note : "…";
}

/** A fault is shown as it really is. Other examples are made up, so that they give nothing away. */
export function legendOf(story) {
  const item = (example, meaning) => {
    const made = element("li", "");
    made.append(example, meaning);
    return made;
  };
  const items = story.looks.flatMap((look, index) => {
    const used = story.palette.find(([each]) => each === index);
    if (!used) return [];
    const example = makeCell("div");
    paint(example, look, look.role === "fault" ? used[1] : look.example);
    return [item(example, look.meaning)];
  });
  if (story.facts.length === 0) return items;
  const example = makeCell("div");
  example.append(element("small", "", noteOf(story, 0)));
  const meaning = Object.assign(element("span", "", story.notesTitle), { id: "note-meaning" });
  return [...items, item(example, meaning)];
}

/** Fills a list with a place for each of the strip's items, and shows the first `length`. */
export function showStrip(list, { strip }, length) {
  list.hidden = !strip?.items.length;
  if (list.hidden) return;
  list.setAttribute("aria-label", strip.title);
  list.replaceChildren(...strip.items.map((text, index) => {
    const item = element("li", "", index < length ? text : "");
    item.setAttribute("aria-current", index === length - 1);
    return item;
  }));
  list.scrollTop = (list.children[length - 1]?.offsetTop ?? 0) - list.clientHeight / 3;
}

/** One panel. Its rows and columns are the same in every frame, so it is built once. */
export class Board {
  constructor(story, panel, onChoice) {
    this.story = story;
    this.panel = panel;
    this.onChoice = onChoice; // null if cells cannot be chosen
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
    const margin = story.hasAxes
      ? 0.5 * String(panel.rows.at(-1) + story.firstNumber).length + 0.3
      : 0;
    this.across = columns.length + margin; // in cells
    this.down = rows.length + margin;
    this.grid.style.gridTemplateColumns = `${
      story.hasAxes ? "auto" : ""
    } repeat(${columns.length}, var(--cell))`;
    this.fill(rows, columns);
    this.grid.append(this.overlay);
  }

  fill(rows, columns) {
    const { story } = this;
    const label = (line, gap) => (line === null ? gap : line + story.firstNumber);
    if (story.hasAxes) {
      const kind = columns.at(-1) > 98 ? "axis top long" : "axis top";
      this.grid.append(
        element("div", ""),
        ...columns.map((column) => element("div", kind, label(column, "⋮"))),
      );
    }
    for (const row of rows) {
      if (story.hasAxes) this.grid.append(element("div", "axis side", label(row, "⋯")));
      for (const column of columns) {
        const isGap = row === null || column === null;
        this.grid.append(isGap ? element("div", "axis", "·") : this.addCell([row, column]));
      }
    }
  }

  addCell(square) {
    const cell = makeCell(this.onChoice ? "button" : "div");
    const index = this.cells.push(cell) - 1;
    cell.dataset.square = nameOf(this.story, square);
    if (this.story.facts.length > 0) cell.append(element("small", ""));
    if (this.onChoice) {
      cell.addEventListener("click", () => this.onChoice(index));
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

  /** `story` may be another one, with panels of the same shape. */
  show(panel, story = this.story) {
    panel.cells.forEach((entry, index) => {
      const [look, text] = story.palette[entry];
      const cell = this.cells[index];
      paint(cell, story.looks[look], text);
      const fact = story.facts[index]?.[1];
      if (fact) cell.lastChild.textContent = noteOf(story, index);
      const label = `${cell.dataset.square} ${text}: ${story.looks[look].meaning}`;
      cell.setAttribute("aria-label", fact ? `${label}. ${fact}` : label);
    });
    this.grid.querySelectorAll(".sliding").forEach((ghost) => ghost.remove());
  }

  /** The cell to which an arrow key leads from this one; nothing for any other key or element. */
  beside(cell, key) {
    const width = this.panel.columns.length;
    const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[key];
    const index = this.cells.indexOf(cell);
    return shift && index >= 0 ? this.cells[index + shift] ?? cell : undefined;
  }

  /** Shows a frame's panel by `draw`, and then the piece that has just left or is now crashing. */
  showSliding(leaving, crashing, draw) {
    const copyOf = (slide) => this.cellAt(slide.from).cloneNode(true);
    const ghost = leaving && copyOf(leaving);
    ghost?.classList.replace("active", "piece"); // the next piece is the active one by now
    draw();
    if (leaving) this.slide(leaving, ghost);
    if (crashing) this.slide(crashing, copyOf(crashing));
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

  /** Sends a copy of the piece off the board, or up against what it hits. Its own cell hides it. */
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
    ghost.inert = true;
    Object.assign(ghost.style, { left: `${start.offsetLeft}px`, top: `${start.offsetTop}px` });
    this.grid.append(ghost);
    start.classList.add("vacated");
    const path = { transform: ["none", `translate(${right * distance}px, ${down * distance}px)`] };
    ghost.animate(path, { duration: SLIDE_MS, easing: "ease-in" }).onfinish = () => {
      if (ghost.isConnected) start.classList.remove("vacated");
      ghost.remove();
    };
  }
}
