// What was done in each problem. The hints and the verdicts are also kept in the browser's storage.

const STORED_FORMAT = "plegma progress 1";
const progressByProblem = new Map();

/** A browser may refuse its storage. The progress then lasts until the page is closed. */
function inStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

const storageKey = ({ id }) => `plegma:${id}`;

/** Other pages of the same host can write there, and the suite may have changed since. */
function storedProgress(problem) {
  const stored = inStorage((storage) => JSON.parse(storage.getItem(storageKey(problem))));
  const { hintsShown, hasEditorial, test, style, verdicts } = stored?.format === STORED_FORMAT
    ? stored
    : {};
  const names = problem.tests.map(({ name }) => name);
  const judged = names.filter((name) => typeof verdicts?.[name] === "boolean");
  return {
    hintsShown: Number.isInteger(hintsShown) && hintsShown > 0
      ? Math.min(hintsShown, problem.hints.length)
      : 0,
    hasEditorial: hasEditorial === true,
    test: names.includes(test) ? test : names[0],
    style: problem.styles.includes(style) ? style : problem.styles[0] ?? "",
    verdicts: new Map(judged.map((name) => [name, verdicts[name]])),
  };
}

export function progressIn(problem) {
  if (!progressByProblem.has(problem.id)) {
    progressByProblem.set(problem.id, {
      ...storedProgress(problem),
      puzzle: new Blob([problem.firstPuzzle]),
      level: 0,
      moves: [],
      input: new Blob([problem.samples[0]]),
      output: new Blob(),
    });
  }
  return progressByProblem.get(problem.id);
}

export function storeProgress(problem) {
  const { hintsShown, hasEditorial, test, style, verdicts } = progressIn(problem);
  const stored = {
    format: STORED_FORMAT,
    hintsShown,
    hasEditorial,
    test,
    style,
    verdicts: Object.fromEntries(verdicts),
  };
  inStorage((storage) => storage.setItem(storageKey(problem), JSON.stringify(stored)));
}

export function forgetProgress(problems) {
  for (const problem of problems) inStorage((storage) => storage.removeItem(storageKey(problem)));
  progressByProblem.clear();
}
