// All the tests at once: a zip with scripts that run them, and a result by subtask for the outputs.

/** A folder may be the outputs', or the whole one that was unzipped. */
async function filesIn(handle, depth = 2) {
  if (handle.kind === "file") return [await handle.getFile()];
  const files = [];
  for await (const each of depth > 0 ? handle.values() : []) {
    files.push(...await filesIn(each, depth - 1));
  }
  return files;
}

function scriptOf(name) {
  const text = site.scripts[name].replace(/\{\{(\w+)\}\}/g, (_, key) => say(key));
  return new Blob([name.endsWith(".bat") ? text.replaceAll("\n", "\r\n") : text]);
}

export class Suite {
  status = make("div.row.status", { role: "status" });
  subtasks = make("ul.subtasks");
  files = new Map(); // the outputs, by test

  /** `onVerdict` hears of each change, and `onOpen` shows a test with its output. */
  constructor(problem, progress, { onVerdict, onOpen }) {
    Object.assign(this, { problem, progress, onVerdict, onOpen });
    const controls = row(
      button(say("downloadAll"), () => this.download()),
      ...filePicker(say("openOutputs"), (files) => this.judge(files), true),
    );
    const about = make("p", say("howToRunAll"));
    this.root = card("suite", say("allAtOnce"), about, controls, this.status, this.subtasks);
    this.root.ondrop = (event) => this.receive([...event.dataTransfer.items]);
  }

  /** Numbered, so that the scripts run the small tests first. */
  fileName(test) {
    return `${String(this.problem.tests.indexOf(test) + 1).padStart(2, "0")}-${test.name}`;
  }

  /** Asks the engine about each test in turn. False if that was cancelled, or failed. */
  async askOfEach(tests, call, outputOf, onReply) {
    this.stop();
    const [turn, count, { style }] = [this.turn = Symbol(), make("span"), this.progress];
    const isCurrent = () => turn === this.turn && this.root.isConnected;
    fill(this.status, count, button(say("cancel"), () => this.stop(say("cancelled"))));
    for (const [done, test] of tests.entries()) {
      count.textContent = say("testOf", done + 1, tests.length);
      const [request, output] = [{ call, name: test.name, style }, await outputOf(test)];
      const reply = isCurrent() && await suiteEngine.ask(this.problem, request, NO_FILE, output);
      if (reply?.error) this.stop(errorBox(reply));
      if (isCurrent()) await onReply(test, reply);
      if (!isCurrent()) return false;
    }
    this.stop();
    return true;
  }

  stop(message = null) {
    this.turn = null;
    suiteEngine.stop();
    fill(this.status, message);
  }

  async download() {
    const [zip, { id, tests }] = [new Zip(), this.problem];
    const add = (test, { file }) => zip.add(`tests/${this.fileName(test)}.in`, file);
    for (const name of Object.keys(site.scripts)) await zip.add(name, scriptOf(name));
    if (await this.askOfEach(tests, "test", () => NO_FILE, add)) {
      saveAs(`${id}-tests.zip`, zip.blob());
    }
  }

  /** Only Chromium has handles. The older entries fail on a page that is opened from a file. */
  async receive(items) {
    const dropped = items.filter(({ kind }) => kind === "file").map(async (item) => {
      const file = item.getAsFile();
      const handle = await item.getAsFileSystemHandle?.();
      return handle ? await filesIn(handle) : file;
    });
    const files = await Promise.all(dropped).catch(() => this.refuse("unreadable"));
    if (files) await this.judge(files.flat());
  }

  refuse(key, ...values) {
    this.stop(errorBox({ error: say(key, ...values) }));
  }

  /** Past the output limit it is wrong whatever it holds, so it is not read. */
  async outputOf(name) {
    const file = this.files.get(name);
    return new Blob([file.size > MOST_OUTPUT_BYTES ? "…" : await textOf(file)]);
  }

  /** The earlier verdicts go, as they may be another program's. */
  async judge(files) {
    const nameOf = (file) => /^(?:\d+-)?(.*?)(?:\.out|\.txt)+$/i.exec(file.name)?.[1];
    const given = new Map(files.map((file) => [nameOf(file), file]));
    const tests = this.problem.tests.filter(({ name }) => given.has(name));
    if (tests.length === 0) {
      return this.refuse("noOutputs", `${this.fileName(this.problem.tests[0])}.out`);
    }
    this.files = given;
    this.progress.verdicts.clear();
    this.onVerdict();
    await this.askOfEach(
      tests,
      "verdict",
      ({ name }) => this.outputOf(name),
      ({ name }, { isRight }) => {
        this.progress.verdicts.set(name, isRight);
        this.onVerdict();
      },
    ).catch(() => this.refuse("unreadable"));
  }

  /** A file that has been written again since it was given can no longer be read. */
  async open(name) {
    const output = this.files.has(name) && await this.outputOf(name).catch(() => null);
    this.onOpen(name, output || new Blob());
  }

  lineFor(title, tests) {
    const having = (verdict) =>
      tests.filter(({ name }) => this.progress.verdicts.get(name) === verdict);
    const [right, wrong, unchecked] = [true, false, undefined].map(having);
    const state = wrong.length > 0 ? "wrong" : unchecked.length > 0 ? "open" : "right";
    return make(
      `li.notice.${state}`,
      make(
        "span",
        make("strong", `${title}: `),
        say("rightOf", right.length, tests.length),
        unchecked.length > 0 && ` ${say("unchecked", unchecked.length)}`,
      ),
      wrong.length > 0 &&
        button(say("seeWhy", wrong.length, wrong[0].name), () => this.open(wrong[0].name)),
    );
  }

  showSubtasks() {
    const { tests, subtasks } = this.problem;
    const lines = subtasks.map(({ condition, points }, index) =>
      this.lineFor(
        say("subtask", index + 1, condition, points),
        tests.filter((test) => test.subtasks.includes(index + 1)),
      )
    );
    const samples = this.lineFor(say("samples"), tests.filter(({ group }) => group === "samples"));
    fill(this.subtasks, ...this.progress.verdicts.size > 0 ? [samples, ...lines] : []);
  }
}
