// Check my answer: hands out a test, and judges the output that the student's program gave for it.

const MOST_OUTPUT_BYTES = 100e6; // the largest output limit of the problems
const OWN_INPUT = "";

class Checker {
  results = make("div.results");
  verdict = make("div.verdict", { "aria-live": "polite" });
  commands = make("div.commands");
  tally = make("p.soft");
  test = new TextField(say("test"));

  constructor(problem, progress) {
    this.problem = problem;
    this.progress = progress;
    this.job = new Job(problem, this.results);
    this.output = new TextField(say("output"), {
      placeholder: say("aboutOutput"),
      mostBytes: MOST_OUTPUT_BYTES,
      onChange: (output, isTyped) => this.takeOutput(output, isTyped),
    });
    this.output.set(progress.output);
    this.choice = this.listOfTests();
    this.taking = row(
      copyButton(say("copy"), () => this.test.value.text()),
      downloadButton(() => `${this.fileName()}.in`, () => this.test.value),
    );
    this.suite = new Suite(problem, progress, {
      onVerdict: () => this.showTally(),
      onOpen: (test, output) => this.choose(test, output),
    });
    this.loadTest();
  }

  listOfTests() {
    const { problem: { tests }, progress } = this;
    const groups = [...new Set(tests.map((test) => test.group))].map((group) => {
      const members = tests.filter((test) => test.group === group);
      return make("optgroup", { label: say(group) }, ...members.map(({ name }) => option(name)));
    });
    const list = make("select", ...groups, option(OWN_INPUT, say("ownInput")));
    list.value = progress.test;
    list.onchange = () => this.choose(list.value);
    return list;
  }

  fileName() {
    return this.progress.test === OWN_INPUT ? this.problem.id : this.progress.test;
  }

  choose(test, output = new Blob()) {
    this.choice.value = this.progress.test = test;
    this.output.set(this.progress.output = output);
    this.loadTest();
  }

  loadTest() {
    const { test, style, input } = this.progress;
    const files = `< ${this.fileName()}.in > ${this.fileName()}.out`;
    const line = (
      system,
      program,
    ) => [make("p.soft", say(system)), make("pre", { tabIndex: 0 }, `${program} ${files}`)];
    fill(this.commands, ...line("onWindows", "mine.exe"), ...line("onLinux", "./mine"));
    this.showTally();
    this.clearResults();
    this.taking.inert = true;
    this.test.set(new Blob());
    const onTest = (reply) => {
      if (reply.error) return this.show(reply);
      this.test.set(reply.file);
      this.taking.inert = false;
      if (this.progress.output.size > 0) this.judge();
    };
    if (test !== OWN_INPUT) return this.job.run({ call: "test", name: test, style }, [], onTest);
    this.job.stop();
    onTest({ file: input });
  }

  takeOutput(output, isTyped) {
    this.progress.output = output;
    clearTimeout(this.timer);
    this.clearResults();
    if (output.size === 0) return;
    const judgeIfShown = () => this.results.isConnected && this.judge(isTyped);
    this.timer = setTimeout(judgeIfShown, isTyped ? 3 * TYPING_MS : 0);
  }

  clearResults() {
    if (!this.taking.inert) this.job.stop();
    this.verdict.replaceChildren();
    this.results.replaceChildren();
  }

  /** If the test is still being made, this is called again once it is there. */
  judge(isTyped = false) {
    this.isTyped = isTyped; // then the page must not scroll away from the text
    clearTimeout(this.timer);
    if (this.taking.inert) return;
    const { style, output } = this.progress;
    this.job.run({ call: "check", style }, [this.test.value, output], (reply) => this.show(reply));
  }

  show(reply) {
    const { problem: { tests }, progress } = this;
    const { error, isRight, verdict, finding, texts = [], replay } = reply;
    if (error) return fill(this.verdict, errorBox(reply));
    const place = tests.findIndex(({ name }) => name === progress.test);
    if (place >= 0) progress.verdicts.set(progress.test, isRight);
    this.showTally();
    const next = isRight && place >= 0 && tests[place + 1];
    const goOn = next && button(say("nextTest"), () => {
      this.choose(next.name);
      this.choice.focus();
    }, "primary");
    fill(
      this.verdict,
      make(
        isRight ? "div.notice.right" : "div.notice.wrong",
        make("p.outcome", verdict),
        finding && make("p.finding", make("strong", say("onThisTest")), " ", finding),
        goOn,
      ),
    );
    if (!this.isTyped) this.verdict.scrollIntoView({ block: "nearest" });
    const boxes = texts.length > 0 && make("div.boxes", ...texts.map((text) => textBox(text)));
    fill(this.results, boxes, replay && replayOf(replay));
  }

  /** Called after each change of the test, the style or the verdicts, so it stores them too. */
  showTally() {
    const { problem: { tests }, progress: { verdicts } } = this;
    const marks = new Map([[true, " ✓"], [false, " ✗"]]);
    for (const each of this.choice.querySelectorAll("optgroup option")) {
      each.textContent = each.value + (marks.get(verdicts.get(each.value)) ?? "");
    }
    this.tally.textContent = say(
      "passed",
      [...verdicts.values()].filter(Boolean).length,
      tests.length,
    );
    this.suite.showSubtasks();
    storeProgress(this.problem);
  }
}

export function checkPart(problem, progress) {
  const checker = new Checker(problem, progress);
  const { test, output, job } = checker;
  const style = make("select", ...problem.styles.map((name) => option(name)));
  style.value = progress.style;
  style.onchange = () => {
    progress.style = style.value;
    checker.loadTest();
  };
  const choices = row(
    labelled(say("test"), checker.choice),
    problem.styles.length > 1 && labelled(say("style"), style),
  );
  return [make(
    "div.check",
    make("p.notice", say("noProgram")),
    checker.suite.root,
    card("", say("takeTest"), choices, test.root, checker.taking, checker.tally),
    card("", say("runIt"), make("p", say("howToRun")), checker.commands),
    card(
      "",
      say("giveOutput"),
      output.root,
      row(button(say("judge"), () => checker.judge(), "primary"), ...output.buttons()),
    ),
    make("div.outcomes", job.status, checker.verdict),
    checker.results,
  )];
}
