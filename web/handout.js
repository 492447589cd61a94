// Gives each sample and each program a button that copies it.

const SHOWN_MS = 1500;
const model = document.querySelector("template").content.firstChild;

async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    // A page from a plain http:// host has no clipboard. At worst, the text is left selected.
    getSelection().selectAllChildren(code);
    return document.execCommand("copy");
  }
}

for (const box of document.querySelectorAll(".copyable")) {
  const button = box.firstElementChild.appendChild(model.cloneNode(true));
  button.addEventListener("click", async () => {
    if (!(await copy(box.querySelector("pre code")))) return;
    button.textContent = button.dataset.done;
    setTimeout(() => button.textContent = model.textContent, SHOWN_MS);
  });
}
