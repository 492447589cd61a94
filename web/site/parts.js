// The site's data, which apps/site/main.cpp embeds, and the small pieces that every part is made of.
// The user's text reaches the page only as text nodes and values, never as markup.

const site = JSON.parse(document.getElementById("site").textContent);
const settings = { language: "en" };

export function say(key, ...values) {
  return site[settings.language].words[key].replace(/\{(\d)\}/g, (_, slot) => values[slot]);
}

/** make("p.soft", { id: "x" }, "text", child). Empty children are left out. */
export function make(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  const made = element(tag, classes.join(" "));
  if (contents[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(contents.shift())) {
      name.includes("-") || name === "role" ? made.setAttribute(name, value) : made[name] = value;
    }
  }
  made.append(...contents.filter(Boolean));
  return made;
}

export const fill = (node, ...children) => node.replaceChildren(...children.filter(Boolean));
export const row = (...children) => make("div.row", ...children);
export const labelled = (label, control) => make("label", make("span", label), control);
export const option = (value, label = value) => make("option", { value }, label);

export function button(label, onclick = null, kind = "") {
  return make(`button.control.${kind}`, { type: "button", onclick }, label);
}

export function card(kind, title, ...children) {
  return make(`section.card.${kind}`, title && make("h2", title), ...children);
}

/** Text, as a number field would round the numbers past 2^53. */
export function numberField(value) {
  return make("input.number", { value, inputMode: "numeric", autocomplete: "off" });
}

export function sizeText(bytes) {
  const [unit, per] = bytes < 1e6 ? ["kB", 1e3] : ["MB", 1e6];
  const amount = Math.ceil(10 * bytes / per) / 10;
  return `${amount.toLocaleString(settings.language)} ${unit}`;
}

export function copyButton(label, textOf) {
  const made = button(label);
  made.setAttribute("aria-live", "polite");
  return makeCopier(made, say("copied"), textOf);
}

/** A button and its hidden input. `onFiles` gets one file at least. */
export function filePicker(label, onFiles, multiple = false) {
  const picker = make("input", { type: "file", multiple, hidden: true });
  picker.onchange = () => {
    if (picker.files.length > 0) onFiles([...picker.files]);
    picker.value = "";
  };
  return [picker, button(label, () => picker.click())];
}

export function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadButton(nameOf, blobOf) {
  return button(say("download"), () => saveAs(nameOf(), blobOf()));
}

/** The lines that the engine chose from a text. */
export function textBox({ title, first, lines, marked, extent }, ...below) {
  const items = lines.map((line, index) => make(index === marked ? "li.marked" : "li", line));
  const list = make("ol.lines", { start: first, tabIndex: 0, "aria-label": title }, ...items);
  list.style.paddingLeft = `${String(first + lines.length).length + 2.5}ch`;
  requestAnimationFrame(() => {
    if (items[marked]) list.scrollTop = items[marked].offsetTop - list.clientHeight / 2;
  });
  return card("box", title, extent && make("p.soft", extent), list, ...below);
}

/** An error keeps its layout, as it may have a line of the input with a caret under it. */
export function errorBox({ error, notes = [] }, ...below) {
  const [message, ...excerpt] = error.split("\n");
  return make(
    "div.notice.wrong",
    { role: "alert" },
    make("p", message),
    excerpt.length > 0 && make("pre", { tabIndex: 0 }, excerpt.join("\n")),
    ...notes.map((note) => make("p.soft", note)),
    ...below,
  );
}

/** Where the site is, after the "#", which a browser sends to no one. */
export function address(place) {
  return `#${new URLSearchParams({ lang: settings.language, ...place })}`;
}
