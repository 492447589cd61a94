// Explore: any input, with its answer and its replay.

const MOST_INPUT_BYTES = 16e6; // twice the contest's largest
const TYPING_MS = 200;

class Explorer {
  fault = make("div");
  results = make("div.results");
  remark = make("p.soft", { role: "status" });

  constructor(problem, progress) {
    this.problem = problem;
    this.progress = progress;
    this.job = new Job(problem, this.results);
    this.editor = new Editor(problem, (input) => this.set(input));
    this.field = new TextField(say("input"), {
      placeholder: say("aboutInput"),
      mostBytes: MOST_INPUT_BYTES,
      onChange: (input, isTyped) => this.solve(input, isTyped ? TYPING_MS : 0),
    });
    this.set(progress.input);
  }

  set(input) {
    this.field.set(input);
    this.solve(input, 0);
  }

  solve(input, delay) {
    this.progress.input = input;
    this.editor.input = input;
    this.remark.textContent = "";
    this.results.setAttribute("aria-busy", true);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (!this.results.isConnected) return;
      this.editor.show(input);
      keepInAddress(this.results, input);
      if (input.size > 0) {
        return this.job.run({ call: "solve" }, [input], (reply) => this.show(reply));
      }
      this.job.stop();
      this.show({});
    }, delay);
  }

  show(reply) {
    const { error, place, notes = [], answer, noAnswer, replay, file } = reply;
    const goTo = place && button(say("goToError", ...place), () => this.field.goTo(place));
    const remarks = error ? [errorBox(reply, goTo)] : notes.map((note) => make("p.soft", note));
    fill(this.fault, ...remarks);
    const saving = row(
      copyButton(say("copy"), () => file.text()),
      downloadButton(() => `${this.problem.id}.out`, () => file),
    );
    fill(
      this.results,
      answer && textBox(answer, saving, this.onward()),
      noAnswer && card("box", "", errorBox({ error: noAnswer })),
      replay && replayOf(replay),
    );
    this.results.setAttribute("aria-busy", false);
  }

  onward() {
    const { problem, progress } = this;
    const goTo = (label, part, changes) =>
      button(say(label), () => {
        Object.assign(progress, changes);
        location.hash = address({ problem: problem.id, part });
      });
    return row(
      goTo("playThis", "play", { puzzle: progress.input, moves: [] }),
      goTo("checkThis", "check", { test: OWN_INPUT, output: new Blob() }),
    );
  }

  async link() {
    const { problem, progress: { input } } = this;
    if (input.size <= MOST_LINK_BYTES) {
      const place = { problem: problem.id, part: "explore", input: await input.text() };
      return new URL(address(place), location.href).href;
    }
    this.remark.textContent = say("tooLongForLink", sizeText(MOST_LINK_BYTES));
    return null;
  }
}

/** The same kind, size and seed give the same input as `plegma generate` does. */
function generatorOf({ generator: { families, sizes } }, explorer) {
  const family = make("select", ...families.map(({ name }) => option(name)));
  const about = make("p.soft", families[0].about);
  family.onchange = () => about.textContent = families[family.selectedIndex].about;
  const [size, seed] = [numberField("6"), numberField("1")];
  const refusal = make("div");
  let last = null;
  const generate = button(say("generate"), () => {
    const request = () => ({ family: family.value, size: size.value, seed: seed.value });
    // Pressed again, it should give another.
    if (JSON.stringify(request()) === last) seed.value = BigInt(seed.value) + 1n;
    const wanted = request();
    explorer.job.run({ call: "generate", ...wanted }, [], (reply) => {
      fill(refusal, reply.error && errorBox(reply));
      last = reply.error ? null : JSON.stringify(wanted);
      explorer.set(reply.error ? explorer.progress.input : reply.file);
    });
  }, "primary");
  const controls = [[say("family"), family], [say("size", ...sizes), size], [say("seed"), seed]];
  return [row(...controls.map((each) => labelled(...each)), generate), about, refusal];
}

export function explorePart(problem, progress) {
  const explorer = new Explorer(problem, progress);
  const { field, editor, job } = explorer;
  const samples = problem.samples.map((text, index) =>
    button(say("sample", index + 1), () => explorer.set(new Blob([text])))
  );
  const sources = make(
    "details.card.sources",
    make("summary", say("otherInput")),
    make("div.stack", row(...samples), ...generatorOf(problem, explorer)),
  );
  const text = card(
    "text",
    say("input"),
    field.root,
    explorer.fault,
    job.status,
    row(
      ...field.buttons(),
      downloadButton(() => `${problem.id}.in`, () => progress.input),
      copyButton(say("copyLink"), () => explorer.link()),
    ),
    explorer.remark,
  );
  return [make("div.explore", sources, editor.root, text, explorer.results)];
}
