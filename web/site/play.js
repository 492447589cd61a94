// Play: solve a small input by hand. The engine replays the moves, and says what may be done next.

const GAME_BUTTON = -1;
const LEVELS = 3;

class Game {
  picture = new Picture((cell) => this.move(cell));
  caption = make("p.caption", { role: "status" });
  refusal = make("div");
  notice = make("div.verdict");
  answer = make("pre", { tabIndex: 0 });
  own = button("", () => this.move(GAME_BUTTON), "primary");
  undoing = button(say("undo"), () => this.undo());
  restarting = button(say("restart"), () => this.change(() => []));
  queue = inTurn();

  constructor(problem, progress) {
    this.problem = problem;
    this.progress = progress;
    this.own.hidden = true;
    this.change((moves) => moves);
  }

  move(move) {
    this.change((moves) => this.isSolved ? moves : [...moves, move], true);
  }

  /** A refused move was never made, so its undo only clears it from the picture. */
  undo() {
    this.change((moves) => this.isRefused ? moves : moves.slice(0, -1));
  }

  newPuzzle(level) {
    this.queue(async () => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const { file } = await quickEngine.ask(this.problem, { call: "puzzle", level, seed });
      if (file) this.progress.puzzle = file;
    });
    this.change(() => []);
  }

  change(movesAfter, isMove = false) {
    const { problem, progress } = this;
    this.queue(async () => {
      const moves = movesAfter(progress.moves);
      const position = await quickEngine.ask(problem, { call: "play", moves }, progress.puzzle);
      const isNew = moves !== progress.moves;
      if (!position.refusal) progress.moves = moves;
      this.show(position, isMove && isNew);
      keepInAddress(this.picture.host, progress.puzzle);
    });
  }

  show({ error, picture, refusal, button, answer = "", isSolved }, isMove) {
    this.isRefused = Boolean(refusal);
    this.isSolved = isSolved;
    this.picture.host.hidden = !picture;
    if (picture) this.picture.show(picture, isMove);
    this.caption.textContent = picture?.frames[0].caption;
    this.caption.classList.toggle("solved", Boolean(isSolved));
    fill(this.refusal, refusal && errorBox({ error: refusal }));
    const remarks = picture?.remarks.map(({ text }) => make("p.soft", text)) ?? [];
    fill(this.notice, error && errorBox({ error }), ...remarks);
    this.answer.textContent = answer;
    if (!button && document.activeElement === this.own) this.undoing.focus();
    this.own.hidden = !button;
    this.own.textContent = button;
    const isAtStart = this.progress.moves.length === 0 && !refusal;
    for (const each of [this.undoing, this.restarting]) {
      each.setAttribute("aria-disabled", isAtStart);
    }
  }
}

export function playPart(problem, progress) {
  const game = new Game(problem, progress);
  const levels = Array.from({ length: LEVELS }, (_, level) => option(level, say(`level${level}`)));
  const level = make("select", { "aria-label": say("newPuzzle") }, ...levels);
  level.value = progress.level;
  const deal = () => game.newPuzzle(progress.level = Number(level.value));
  level.onchange = deal;
  const explore = button(say("exploreThis"), () => {
    progress.input = progress.puzzle;
    location.hash = address({ problem: problem.id, part: "explore" });
  });
  game.picture.host.append(row(game.own, game.undoing, game.restarting), game.refusal);
  const part = make(
    "div.play",
    card("rules", "", make("p", problem.howToPlay)),
    card("table", "", game.caption, game.picture.host, game.notice),
    card("sofar", say("answerSoFar"), game.answer),
    card("more", "", row(level, button(say("newPuzzle"), deal)), row(explore)),
  );
  part.onkeydown = (event) => {
    if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ") game.undo();
  };
  return [part];
}
