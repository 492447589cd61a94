// Keeps and draws the values of a trace, as src/report/trace_json.cpp encodes them. A value is null
// if it is unset, a string if it is a scalar, and otherwise has a kind and [key, value] items. A long
// array lists only the cells that were touched, and its `fill` stands for the others.

const isComposite = (value) => value !== null && typeof value === "object";
const isSequence = (value) =>
  isComposite(value) && (value.kind === "array" || value.kind === "list");
const itemOf = (value, key) => {
  const item = value.items.find(([each]) => each === key);
  return item ? item[1] : value.fill;
};

/** A copy with one part replaced. The rest is shared, so earlier steps keep their own values. */
export function withPart(value, [key, ...rest], part) {
  if (key === undefined) return part;
  // A pointer's cells are known only one by one.
  const parent = isComposite(value) ? value : { kind: "array", items: [], more: true };
  const item = [key, withPart(itemOf(parent, key), rest, part)];
  const items = parent.items.map((each) => (each[0] === key ? item : each));
  if (!items.includes(item)) items.push(item);
  if (isSequence(parent)) items.sort(([left], [right]) => left - right);
  return { ...parent, items };
}

function textOf(value) {
  if (!isComposite(value)) return value === undefined ? "" : value ?? "?";
  const hasKeys = value.kind === "map" || value.kind === "record";
  const items = value.items.map(([key, item]) => (hasKeys ? `${key}: ` : "") + textOf(item));
  if (value.more) items.push(...("fill" in value ? [textOf(value.fill)] : []), "…");
  const [open, close] = isSequence(value) ? "[]" : value.kind === "tuple" ? "()" : "{}";
  return open + items.join(", ") + close;
}

function tag(name, className, ...children) {
  const element = Object.assign(document.createElement(name), { className });
  element.append(...children);
  return element;
}

/** The keys to draw for these sequences. A short gap is filled in, and null stands for a long one. */
function keysOf(sequences) {
  const LONGEST_GAP = 4;
  const own = sequences.flatMap((each) =>
    [...each.items.map(([key]) => key), each.first ?? []].flat()
  );
  const keys = [];
  for (const key of [...new Set(own.map(Number))].sort((left, right) => left - right)) {
    const last = keys.at(-1) ?? key - 1;
    if (key - last > LONGEST_GAP) keys.push(null);
    else for (let between = last + 1; between < key; ++between) keys.push(between);
    keys.push(key);
  }
  if (sequences.some((each) => each.more)) keys.push(null);
  return keys.map((key) => key?.toString() ?? null);
}

/** A word as a row of its letters. */
const asLetters = (word) => ({
  kind: "list",
  items: [...word.slice(1, -1)].map((letter, index) => [String(index), letter]),
});

/** The rows of a table, or of a list of words of one length. Null for any other value. */
function rowsOf(value) {
  const rows = [...value.items.map(([, row]) => row), ...("fill" in value ? [value.fill] : [])];
  const isWord = (row) =>
    typeof row === "string" && /^(["']).{2,}\1$/.test(row) && row.length === rows[0].length;
  if (rows.length > 1 && rows.every(isWord)) return rows.map(asLetters);
  return rows.length > 0 && rows.every(isSequence) ? rows : null;
}

/** `isChanged` says whether this step changed the part with a given path. */
function drawValue(value, isChanged) {
  const classOf = (part, path) =>
    `${isChanged(path) ? "changed" : ""} ${part === null ? "unset" : ""}`;
  const cell = (part, path) =>
    tag(
      "td",
      path.includes(null) ? "gap" : classOf(part, path),
      path.includes(null) ? "…" : textOf(part),
    );
  const heading = (key) => tag("th", "", key ?? "");
  if (value?.kind === "record") {
    return drawNamed(value.items, (key, path) => isChanged([key, ...path]));
  }
  if (
    !isComposite(value) || value.kind === "set" || value.kind === "tuple" ||
    (value.items.length === 0 && !value.more)
  ) {
    return tag("span", classOf(value, []), textOf(value));
  }
  const keys = value.kind === "map" ? value.items.map(([key]) => key) : keysOf([value]);
  const rows = isSequence(value) ? rowsOf(value) : null;
  if (rows === null) {
    return tag(
      "table",
      "",
      tag("tr", "", ...keys.map(heading)),
      tag("tr", "", ...keys.map((key) => cell(itemOf(value, key), [key]))),
    );
  }
  const columns = keysOf(rows);
  const drawRow = (key) => {
    const own = itemOf(value, key) ?? { items: [] };
    const row = typeof own === "string" ? asLetters(own) : own;
    const cells = columns.map((column) =>
      key !== null && column !== null && itemOf(row, column) === undefined
        ? tag("td", "gap")
        : cell(itemOf(row, column), [key, column])
    );
    return tag("tr", "", heading(key), ...cells);
  };
  return tag(
    "table",
    "",
    tag("tr", "", heading(""), ...columns.map(heading)),
    ...keys.map(drawRow),
  );
}

/** [name, value] pairs. `isChanged` gets a pair's name and a path in its value. */
export function drawNamed(pairs, isChanged) {
  return tag(
    "dl",
    "",
    ...pairs.map(([name, value]) =>
      tag(
        "div",
        "",
        tag("dt", "", name),
        tag("dd", "", drawValue(value, (path) => isChanged(name, path))),
      )
    ),
  );
}
