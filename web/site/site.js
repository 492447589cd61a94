// Shows the part of the site that the address names, and keeps what was done in each problem.

const PARTS = { read: readPart, play: playPart, explore: explorePart, check: checkPart };
const LANGUAGES = { en: "English", el: "Ελληνικά" };
const MOST_LINK_BYTES = 4_000; // chat programs cut longer links
const ADDRESS_MS = 400; // Safari refuses to change the address often

const view = document.getElementById("view");
let addressTimer = null;

/** While `shownIn` is on the page, a small input is in the address, so that a reload keeps it. */
export function keepInAddress(shownIn, input) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(async () => {
    const text = input.size <= MOST_LINK_BYTES ? await input.text() : null;
    if (!shownIn.isConnected) return;
    const place = new URLSearchParams(location.hash.slice(1));
    text === null ? place.delete("input") : place.set("input", text);
    history.replaceState(null, "", `#${place}`);
  }, ADDRESS_MS);
}

async function takeInput(text, part, progress) {
  if (part === "play") {
    if (text === await progress.puzzle.text()) return;
    Object.assign(progress, { puzzle: new Blob([text]), moves: [] });
    return;
  }
  progress.input = new Blob([text]);
  if (part === "check") Object.assign(progress, { test: OWN_INPUT, output: new Blob() });
}

function homePage(problems) {
  const cards = problems.map((problem) => {
    const picture = new Picture();
    picture.show(problem.cover);
    picture.host.setAttribute("aria-hidden", true);
    return make(
      "a.card.problem",
      { href: address({ problem: problem.id, part: "read" }) },
      picture.host,
      make("h2", problem.title),
      make("p", problem.summary),
      make("p.soft", problem.origin),
    );
  });
  return [
    make("div.welcome", make("h1", say("tagline")), make("p", say("welcome"))),
    make("nav.problems", { "aria-label": say("problems") }, ...cards),
  ];
}

function barFor(problem, part) {
  const place = problem ? { problem: problem.id, part } : {};
  const lang = Object.keys(LANGUAGES).find((each) => each !== settings.language);
  const tabs = problem && Object.keys(PARTS).map((each) => {
    const current = each === part ? "page" : "false";
    return make(
      "a",
      { href: address({ ...place, part: each }), "aria-current": current },
      say(each),
    );
  });
  return make(
    "div.bar",
    make("a.brand", { href: address({}) }, "Plegma"),
    problem && make("p.title", problem.title),
    problem && make("nav.tabs", { "aria-label": problem.title }, ...tabs),
    make("a.language", { href: address({ ...place, lang }), lang }, LANGUAGES[lang]),
  );
}

async function showAddress(event) {
  const { hash } = location;
  const place = new URLSearchParams(hash.slice(1));
  const oneOf = (table, name, usual) =>
    Object.hasOwn(table, place.get(name)) ? place.get(name) : usual;
  const preferred = navigator.languages.some((tag) => /^el\b/.test(tag)) ? "el" : "en";
  settings.language = document.documentElement.lang = oneOf(LANGUAGES, "lang", preferred);
  const { problems } = site[settings.language];
  const problem = problems.find(({ id }) => id === place.get("problem"));
  const part = oneOf(PARTS, "part", "read");

  slowEngine.stop();
  suiteEngine.stop();
  view.replaceChildren();
  if (problem && place.has("input")) await takeInput(place.get("input"), part, progressIn(problem));
  if (hash !== location.hash) return;
  const title = problem ? `${problem.title} · ${say(part)}` : say("tagline");
  document.title = `${title} · Plegma`;
  fill(document.getElementById("bar"), barFor(problem, part));
  const forget = button(say("forget"), () => {
    forgetProgress(problems);
    showAddress();
  });
  fill(document.getElementById("foot"), make("p", say("privacy")), forget);
  const heading = problem && part !== "read" && make("h1.unseen", title);
  fill(view, heading, ...problem ? PARTS[part](problem, progressIn(problem)) : homePage(problems));
  if (!event) return;
  view.focus({ preventScroll: true });
  scrollTo(0, 0);
}

// A file that misses its box would replace the site, and all that was done in it.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}
addEventListener("hashchange", showAddress);
showAddress();
