// Buttons that copy a text.

const SHOWN_MS = 1500;

async function copy(text, shownIn) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page from a plain http:// host has no clipboard. At worst, a shown text is left selected.
    const spare = Object.assign(document.createElement("pre"), { textContent: text });
    getSelection().selectAllChildren(shownIn ?? document.body.appendChild(spare));
    const isCopied = document.execCommand("copy");
    spare.remove();
    return isCopied;
  }
}

/** `textOf` may be asynchronous, and may give null for nothing to copy. */
export function makeCopier(button, done, textOf, shownIn = null) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const text = await textOf();
    if (text === null || !(await copy(text, shownIn))) return;
    button.textContent = done;
    setTimeout(() => button.textContent = label, SHOWN_MS);
  });
  return button;
}

/** Gives each sample and each program under `root` one of the buttons that `newButton` makes. */
export function addCopiers(root, done, newButton) {
  for (const box of root.querySelectorAll(".copyable")) {
    const code = box.querySelector("pre code");
    box.firstElementChild.append(makeCopier(newButton(), done, () => code.textContent, code));
  }
}
