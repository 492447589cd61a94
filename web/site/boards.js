// Puts the replay page's boards into the site. Each sits in a shadow tree, with that page's styles.

const TALLEST_REPLAY_PX = 520;

function shadowOf(host) {
  const root = host.attachShadow({ mode: "open" });
  root.append(make("style", site.boardStyles));
  return root;
}

/** It must be in the page before it can be measured, so it starts once it has a width. */
export function replayOf(story) {
  const host = make("section.card.replay-host");
  const root = shadowOf(host);
  root.append(make("div.replay", { innerHTML: site.replayMarkup }));
  let replay = null;
  let width = 0;
  const fit = () => {
    if (host.offsetWidth === width || !host.isConnected) return;
    width = host.offsetWidth;
    replay?.fit();
    replay ??= new Replay(root, story, () => Math.min(0.55 * innerHeight, TALLEST_REPLAY_PX));
  };
  queueMicrotask(fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(host);
  return host;
}

/**
 * The boards of a replay with one frame. `onTap` hears of a cell by its number among all panels.
 * The host's children stand between the boards and their legend.
 */
export class Picture {
  host = make("div.picture");
  strip = make("ol", { id: "strip", tabIndex: 0, hidden: true });
  stage = make("div.still", { id: "stage" });
  legend = make("ul.brief", { id: "legend" });
  boards = [];

  /** Without `onTap` it is only an illustration, of the first panel. */
  constructor(onTap = null) {
    this.onTap = onTap;
    const root = shadowOf(this.host);
    root.append(...onTap ? [this.strip, this.stage, make("slot"), this.legend] : [this.stage]);
    this.stage.classList.toggle("cover", !onTap);
    root.addEventListener("keydown", (event) => {
      const next = this.boards.map((board) => board.beside(event.target, event.key)).find(Boolean);
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
    // Each board is one tab stop, at the cell that was last used.
    root.addEventListener("focusin", ({ target }) => {
      const board = this.boards.find(({ cells }) => cells.includes(target));
      board?.cells.forEach((cell) => cell.tabIndex = cell === target ? 0 : -1);
    });
  }

  /** With `isMove`, the frame's piece slides. */
  show(story, isMove = false) {
    const [{ panels: all, slide, stripLength }] = story.frames;
    const panels = this.onTap ? all : [{ ...all[0], title: "" }];
    const shape = JSON.stringify(panels.map(({ title, rows, columns }) => [title, rows, columns]));
    if (shape !== this.shape) this.build(story, panels);
    this.shape = shape;
    const moving = isMove ? slide : null;
    this.boards[0].showSliding(moving?.hit ? null : moving, moving?.hit && moving, () => {
      this.boards.forEach((board, index) => board.show(panels[index], story));
    });
    showStrip(this.strip, story, stripLength);
    this.legend.replaceChildren(...legendOf(story));
  }

  build(story, panels) {
    this.boards = panels.map((panel, number) => {
      const onTap = this.onTap && ((index) => this.onTap(number * panel.cells.length + index));
      const board = new Board(story, panel, onTap);
      if (onTap) board.cells.forEach((cell, index) => cell.tabIndex = index === 0 ? 0 : -1);
      return board;
    });
    this.stage.style.setProperty("--across", this.boards[0].across);
    this.stage.style.setProperty("--down", this.boards[0].down);
    this.stage.classList.toggle("several", panels.length > 1);
    this.stage.replaceChildren(...this.boards.map((board) => board.figure));
  }
}
