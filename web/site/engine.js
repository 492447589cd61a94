// Asks src/site_api/ for everything that has to do with a problem's rules.

const NO_FILE = new Blob();
const SILENT_MS = 250; // a quicker job shows no progress
let workerUrl = null;

class Engine {
  worker = null;
  waiting = [];

  /** The reply, with its `file` as a blob; or null if it was stopped. */
  ask(problem, request, input = NO_FILE, output = NO_FILE) {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.worker ??= this.start();
      const whole = { ...request, problem: problem.id, language: settings.language };
      this.worker.postMessage({ request: whole, input, output });
    });
  }

  start() {
    workerUrl ??= URL.createObjectURL(new Blob([site.worker], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    const fail = () => this.stop({ error: say("engineFailed") });
    worker.onmessage = ({ data }) => data ? this.waiting.shift()(data) : fail();
    worker.onerror = fail;
    worker.postMessage(site.engine);
    return worker;
  }

  /** WebAssembly cannot be interrupted, so a busy worker is ended, and the next call starts one. */
  stop(reply = null) {
    if (this.waiting.length === 0) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = null;
    for (const resolve of this.waiting.splice(0)) resolve(reply);
  }
}

/** Taps have their own, so that they never wait behind a long game or a whole suite. */
export const quickEngine = new Engine();
export const slowEngine = new Engine();
export const suiteEngine = new Engine();

/** Work that may be long. It shows its progress, can be cancelled, and gives way to the next. */
export class Job {
  status = make("div.row.status", { role: "status" });

  /** `results` is dimmed while it is out of date. */
  constructor(problem, results) {
    this.problem = problem;
    this.results = results;
  }

  stop() {
    this.current = null;
    slowEngine.stop();
    this.status.replaceChildren();
  }

  async run(request, files, onReply) {
    this.stop();
    const turn = this.current = Symbol();
    this.results.setAttribute("aria-busy", true);
    const timer = setTimeout(() => {
      fill(this.status, say("working"), button(say("cancel"), () => slowEngine.stop()));
    }, SILENT_MS);
    const reply = await slowEngine.ask(this.problem, request, ...files);
    clearTimeout(timer);
    if (turn !== this.current) return;
    this.results.setAttribute("aria-busy", false);
    if (reply) {
      this.status.replaceChildren();
      return onReply(reply);
    }
    const hadFocus = this.status.contains(document.activeElement);
    const again = button(say("tryAgain"), () => this.run(request, files, onReply));
    fill(this.status, say("cancelled"), again);
    if (hadFocus) again.focus();
    this.results.replaceChildren();
  }
}

/** Does steps one after another, so that quick taps each see the result of the last. */
export function inTurn() {
  let queue = Promise.resolve();
  return (step) => queue = queue.then(step);
}
