// Read: the statement, the hints one at a time, and the editorial on request.

/** Only for the project's own texts, which src/statement/ wrote when the site was built. */
function ownText(selector, html) {
  const made = make(selector, { innerHTML: html });
  addCopiers(made, say("copied"), () => make("button", { type: "button" }, say("copy")));
  return made;
}

function hintOf({ title, question, answer }) {
  return make(
    "section.hint",
    { tabIndex: -1 },
    make("h3", title),
    ownText("div", question),
    make("details", make("summary", say("hintAnswer")), ownText("div", answer)),
  );
}

function hintsOf(problem, progress) {
  const { hints } = problem;
  const shown = make("div", ...hints.slice(0, progress.hintsShown).map(hintOf));
  const more = button("", () => {
    shown.appendChild(hintOf(hints[progress.hintsShown++])).focus();
    storeProgress(problem);
    update();
  }, "primary");
  const update = () => {
    more.textContent = say(progress.hintsShown === 0 ? "firstHint" : "nextHint");
    more.hidden = progress.hintsShown === hints.length;
  };
  update();
  return make("article", make("h2", say("hints")), make("p", say("aboutHints")), shown, more);
}

function editorialOf(problem, progress) {
  const whole = () =>
    Object.assign(ownText("article.editorial", problem.editorial), { tabIndex: -1 });
  if (progress.hasEditorial) return whole();
  const reveal = button(say("showEditorial"), () => {
    progress.hasEditorial = true;
    storeProgress(problem);
    const editorial = whole();
    cover.replaceWith(editorial);
    editorial.focus({ preventScroll: true });
    editorial.scrollIntoView();
  });
  const cover = make(
    "article",
    make("h2", say("editorial")),
    make("p", say("aboutEditorial")),
    reveal,
  );
  return cover;
}

export function readPart(problem, progress) {
  return [
    ownText("article.statement", problem.statement),
    hintsOf(problem, progress),
    editorialOf(problem, progress),
  ];
}
