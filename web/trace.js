// Steps through a trace beside its source. trace_values.js stands before this file in the same module.

/** For each step: the variables' values after it, by their numbers, and the steps of its open calls. */
function statesOf({ variables, steps }) {
  let values = new Map();
  let calls = [];
  return steps.map((step) => {
    const lastsFrom = (depth) => (step.call ? depth < step.depth : depth <= step.depth);
    values = new Map(
      step.skipped ? [] : [...values].filter(([number]) => lastsFrom(variables[number].depth)),
    );
    for (const [number, path, value] of step.changes) {
      values.set(number, withPart(values.get(number), path, value));
    }
    calls = [...(step.skipped ? [] : calls.filter((call) => call.depth < step.depth)), step];
    return { values, calls };
  });
}

class Stepper {
  constructor(section) {
    this.section = section;
    const nav = section.querySelector("nav");
    this.words = nav.dataset;
    this.trace = JSON.parse(nav.dataset.trace);
    this.states = statesOf(this.trace);
    this.slider = nav.querySelector("input");
    this.lines = [...section.querySelectorAll(".lines li")];
    const { steps, wrong } = this.trace;
    this.slider.max = steps.length - 1;
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);

    const targets = {
      first: () => 0,
      back: () => this.index - 1,
      forward: () => this.index + 1,
      last: () => steps.length - 1,
      wrong: () => wrong,
    };
    for (const button of nav.querySelectorAll("button")) {
      button.hidden = button.name === "wrong" && wrong === null;
      button.onclick = () => this.goTo(targets[button.name]());
    }
    const keys = { ArrowLeft: targets.back, ArrowRight: targets.forward };
    this.onKey = (event) => {
      if (!(event.key in keys) || event.target === this.slider || event.altKey) return;
      event.preventDefault();
      this.goTo(keys[event.key]());
    };
    this.lines.forEach((line, index) => (line.onclick = () => this.goToLine(index + 1)));
    this.goTo(0);
  }

  /** The next step on that line, or else its first. */
  goToLine(line) {
    const indices = this.trace.steps.flatMap((step, index) => (step.line === line ? [index] : []));
    this.goTo(indices.find((index) => index > this.index) ?? indices[0] ?? this.index);
  }

  goTo(index) {
    const { steps, wrong } = this.trace;
    this.slider.value = this.index = Math.max(0, Math.min(index, steps.length - 1));
    const step = steps[this.index];
    const position = this.words.position.replace("{0}", this.index + 1).replace(
      "{1}",
      steps.length,
    );
    this.section.querySelector("output").textContent = step.skipped
      ? `${position}. ${
        this.words.skipped.replace(
          "{0}",
          step.skipped.toLocaleString(document.documentElement.lang),
        )
      }`
      : position;
    this.section.classList.toggle("is-wrong", this.index === wrong);
    this.lines.forEach((line, number) =>
      line.classList.toggle("current", number + 1 === step.line)
    );
    reveal(this.lines[step.line - 1], this.section.querySelector(".lines"));
    const frames = this.section.querySelector(".frames");
    frames.replaceChildren(...this.drawFrames());
    reveal(frames.querySelector(".changed"), frames);
    for (const stream of ["read", "printed"]) this.showStream(stream);
  }

  /** The innermost calls first, and the globals last. */
  drawFrames() {
    const MOST_CALLS = 6;
    const { values, calls } = this.states[this.index];
    const { variables, steps } = this.trace;
    const changes = steps[this.index].changes.filter(([, , , isShown]) => isShown);
    return [...calls.slice(-MOST_CALLS).reverse(), { depth: 0 }].flatMap(
      ({ depth, line, in: name }) => {
        const inScope = new Map(); // by name, so that an inner variable hides an outer one
        for (const number of values.keys()) {
          const variable = variables[number];
          const isChanged = changes.some(([each]) => each === number);
          if (
            variable.depth === depth &&
            (depth === 0 || isChanged || (variable.first <= line && line <= variable.last))
          ) {
            inScope.set(variable.name, number);
          }
        }
        if (inScope.size === 0 && !name) return [];
        const isChanged = (own, path) =>
          changes.some(([number, changed]) =>
            number === inScope.get(own) &&
            changed.every((key, at) => at >= path.length || key === path[at])
          );
        const title = depth > 1
          ? `${name || "λ"} · ${this.words.depth.replace("{0}", depth)}`
          : name ?? this.words.globals;
        return [
          tag("h4", "", title),
          drawNamed([...inScope].map(([own, number]) => [own, values.get(number)]), isChanged),
        ];
      },
    );
  }

  showStream(name) {
    const box = this.section.querySelector(`pre.${name}`);
    const texts = this.trace.steps.slice(0, this.index + 1).map((step) =>
      (step.skipped ? "\n…\n" : "") + (step[name] ?? "")
    );
    box.replaceChildren(texts.slice(0, -1).join(""), tag("mark", "", texts.at(-1)));
    box.scrollTop = box.scrollHeight;
  }
}

/** Scrolls the box, and never the page. */
function reveal(element, box) {
  if (!element) return;
  const top = element.getBoundingClientRect().top - box.getBoundingClientRect().top;
  if (top < 0 || top + element.offsetHeight > box.clientHeight) {
    box.scrollTop += top - box.clientHeight / 2;
  }
}

const steppers = [...document.querySelectorAll(".traced")].map((section) => new Stepper(section));
addEventListener("keydown", (event) => {
  const stepper = steppers.find(({ section }) => section.contains(event.target));
  (stepper ?? (steppers.length === 1 ? steppers[0] : null))?.onKey(event);
});
