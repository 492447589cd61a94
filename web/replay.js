// Plays a replay on the boards of board.js, which stands before this file in the same module.

const NO_STEP = -1;
const PLAY_MS = 900;
const DRAWN_STEPS = 12; // more would bury the board under lines
const EASY_CELL_PX = 30; // large enough to tap, and to read a note in

export class Replay {
  frame = 0;
  chosen = null;
  timer = null;
  zoom = 1;

  /** `root` is a document or a shadow tree with replay.html in it. `room()` is the boards' height. */
  constructor(root, story, room) {
    this.byId = (id) => root.getElementById(id);
    this.story = story;
    this.room = room;
    this.isChoosable = story.facts.length > 0;
    const choose = (index) => {
      this.chosen = index;
      this.showChoice();
    };
    this.boards = story.frames[0].panels.map((panel) =>
      new Board(story, panel, this.isChoosable ? choose : null)
    );
    this.writeTexts();
    this.connectControls(root);
    this.byId("stage").append(...this.boards.map((board) => board.figure));
    // With a mistake to show, it opens on that.
    if (story.mistake !== null && story.featuredRoute !== NO_STEP) {
      this.chosen = this.boards[0].indexOf(story.steps[story.featuredRoute][1]);
    }
    this.frame = story.mistake === null ? 0 : story.frames.length - 1;
    // The boards get the room that these leave, and only then can a piece slide.
    this.byId("caption").textContent = story.frames[this.frame].caption;
    this.byId("position").textContent = story.frames[this.frame].position;
    showStrip(this.byId("strip"), story, 0);
    this.fit();
    this.goTo(this.frame);
  }

  /** The largest cell with which all boards fit, in the best number of rows. */
  fittingCell(width, height) {
    const { boards } = this;
    const { across, down, figure, grid } = boards[0];
    const gap = parseFloat(getComputedStyle(this.byId("stage")).columnGap);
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

  fit() {
    const { byId, story } = this;
    const stage = byId("stage");
    const room = this.room();
    const cell = Math.floor(2 * this.fittingCell(stage.offsetWidth, room)) / 2;
    const canZoom = this.boards.length === 1 && cell < EASY_CELL_PX;
    if (!canZoom) this.zoom = 1;
    const isTiny = cell * this.zoom < EASY_CELL_PX;
    stage.style.setProperty("--cell", `${cell * this.zoom}px`);
    stage.style.setProperty("--room", `${Math.max(room, 200)}px`);
    stage.classList.toggle("zoomed", this.zoom > 1);
    stage.classList.toggle("tiny", isTiny);
    byId("zoom").hidden = !canZoom;
    byId("zoomOut").setAttribute("aria-disabled", this.zoom === 1);
    byId("zoomIn").setAttribute("aria-disabled", cell * this.zoom >= 1.3 * EASY_CELL_PX);
    if (this.isChoosable) {
      byId("note-meaning").textContent = story.notesTitle +
        (isTiny ? ` (${story.words.smallNotes})` : "");
    }
    this.showChoice();
  }

  /** Keeps the chosen square in view, or else the first piece. */
  zoomBy(button, factor) {
    if (this.byId(button).ariaDisabled === "true") return;
    this.zoom *= factor;
    this.fit();
    const stage = this.byId("stage");
    const { cells } = this.boards[0];
    const cell = cells[this.chosen] ?? stage.querySelector(".fault, .active") ??
      stage.querySelector(".piece") ?? cells[0];
    stage.scrollTo(
      cell.offsetLeft - stage.clientWidth / 2,
      cell.offsetTop - stage.clientHeight / 2,
    );
  }

  /** Only what has happened by this frame. */
  showRemarks() {
    const list = this.byId("remarks");
    const isLater = this.story.remarks.map((remark) => remark.frame > this.frame);
    isLater.forEach((later, index) => list.children[index].hidden = later);
    list.parentNode.hidden = !isLater.includes(false);
  }

  routeTo(last) {
    const { steps } = this.story;
    const route = [];
    for (let at = last; at !== NO_STEP; at = steps[at][0]) {
      const [, square, moment, shuttle] = steps[at];
      route.unshift({ square, moment, shuttle });
    }
    return route;
  }

  describeStep({ square, moment, shuttle }) {
    const { story } = this;
    const stop = `t=${moment} ${nameOf(story, square)}`;
    if (!shuttle) return stop;
    return story.words.shuttle.replace("{0}", nameOf(story, shuttle)).replace("{1}", stop);
  }

  showChoice() {
    if (!this.isChoosable) return;
    const { byId, chosen, boards: [board], story: { facts, frames, words } } = this;
    const route = chosen === null ? [] : this.routeTo(frames[this.frame].panels[0].routes[chosen]);
    byId("fact").textContent = chosen === null
      ? words.choose
      : `${facts[chosen][1]} ${route.length ? words.route : words.noRoute}`;
    byId("route").replaceChildren(
      ...route.map((step) => element("li", "", this.describeStep(step))),
    );
    board.drawRoute(route.slice(-DRAWN_STEPS).map((step) => step.square));
    board.cells.forEach((cell, index) => {
      cell.setAttribute("aria-pressed", index === chosen);
      cell.tabIndex = index === (chosen ?? 0) ? 0 : -1; // one tab stop; the arrow keys do the rest
    });
  }

  show(wanted) {
    const { byId, boards, story: { frames } } = this;
    const index = Math.max(0, Math.min(wanted, frames.length - 1));
    const frame = frames[index];
    const leaving = index === this.frame + 1 ? frames[this.frame].slide : null;
    this.frame = index;

    boards[0].showSliding(leaving, frame.slide?.hit && frame.slide, () => {
      boards.forEach((board, i) => board.show(frame.panels[i]));
    });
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
    showStrip(byId("strip"), this.story, frame.stripLength);
    this.showRemarks();
    this.showChoice();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.byId("play").textContent = this.story.words.play;
  }

  togglePlay() {
    if (this.timer !== null) return this.pause();
    const last = this.story.frames.length - 1;
    const advance = () => {
      this.show(this.frame + 1);
      if (this.frame === last || !this.byId("stage").isConnected) this.pause();
    };
    this.timer = setInterval(advance, PLAY_MS);
    this.byId("play").textContent = this.story.words.pause;
    return this.frame === last ? this.show(0) : advance();
  }

  goTo(index) {
    this.pause();
    this.show(index);
  }

  moves = {
    first: () => this.goTo(0),
    back: () => this.goTo(this.frame - 1),
    forward: () => this.goTo(this.frame + 1),
    last: () => this.goTo(this.story.frames.length - 1),
  };

  /** On the board the arrow keys choose a square. Anywhere else they move through time. */
  actionFor({ key, target }) {
    const next = this.boards[0].beside(target, key);
    if (next) {
      return () => {
        next.focus();
        next.click();
      };
    }
    if (key === " ") return target.tagName === "BUTTON" ? null : () => this.togglePlay();
    const { first, back, forward, last } = this.moves;
    return { ArrowLeft: back, ArrowRight: forward, Home: first, End: last }[key];
  }

  connectControls(root) {
    const { byId, story: { frames, words } } = this;
    const zooms = {
      zoomIn: () => this.zoomBy("zoomIn", 2),
      zoomOut: () => this.zoomBy("zoomOut", 0.5),
    };
    for (const [id, action] of Object.entries({ ...this.moves, ...zooms })) {
      byId(id).addEventListener("click", action);
      byId(id).title = words[id];
      byId(id).setAttribute("aria-label", words[id]);
    }
    byId("play").addEventListener("click", () => this.togglePlay());
    byId("slider").max = frames.length - 1;
    byId("slider").setAttribute("aria-label", words.slider);
    byId("slider").addEventListener("input", (event) => this.goTo(Number(event.target.value)));
    root.addEventListener("keydown", (event) => {
      const action = event.altKey || event.ctrlKey || event.metaKey ? null : this.actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    });
  }

  writeTexts() {
    const { byId, story } = this;
    byId("title").textContent = story.title;
    byId("mistake").textContent = story.mistake;
    byId("mistake").hidden = story.mistake === null;
    byId("inspector").hidden = !this.isChoosable;
    byId("remarks").append(...story.remarks.map((remark) => element("li", "", remark.text)));
    byId("legend-title").textContent = story.words.legend;
    byId("legend").append(...legendOf(story));
    byId("keys").textContent = story.words.keys;
  }
}
