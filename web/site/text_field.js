// A text to type, paste, drop or open. Its value is a blob of UTF-8, so a long text never has to be
// laid out.

const LONGEST_EDITED = 40_000;
const SHOWN_OF_LONG = 4_000;

/** The browser reads UTF-8, or UTF-16 by its byte-order mark. */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

export class TextField {
  value = new Blob();
  remark = make("p.soft", { role: "status" });
  refusal = make("div");

  /** `onChange` hears of the user's changes. Without it the text can only be read. */
  constructor(label, { placeholder = "", mostBytes, onChange = null } = {}) {
    this.mostBytes = mostBytes;
    this.onChange = onChange;
    this.area = make("textarea", {
      "aria-label": label,
      placeholder,
      spellcheck: false,
      autocapitalize: "off",
      wrap: "off",
    });
    this.root = make("div.field", this.area, this.remark, this.refusal);
    if (!onChange) return;
    this.area.oninput = () => this.take(new Blob([this.area.value]), true);
    this.area.onpaste = (event) => this.receive(event, event.clipboardData);
    this.area.ondrop = (event) => this.receive(event, event.dataTransfer);
    this.area.ondragover = (event) => event.preventDefault();
  }

  /** "Open a file" and "Clear". */
  buttons() {
    return [
      ...filePicker(say("openFile"), ([file]) => this.take(file)),
      button(say("clear"), () => this.take(new Blob())),
    ];
  }

  /** A short text goes in at the caret, as anywhere else. A file or a long text replaces all. */
  receive(event, transfer) {
    const text = transfer.files.length > 0 ? null : transfer.getData("text/plain");
    if (text !== null && text.length <= LONGEST_EDITED && !this.area.readOnly) return;
    event.preventDefault();
    this.take(transfer.files[0] ?? new Blob([text]));
  }

  async take(blob, isTyped = false) {
    if (blob.size > this.mostBytes) {
      const error = say("tooLarge", sizeText(blob.size), sizeText(this.mostBytes));
      return fill(this.refusal, errorBox({ error }));
    }
    try {
      if (blob instanceof File) blob = new Blob([await textOf(blob)]);
    } catch {
      return fill(this.refusal, errorBox({ error: say("unreadable") }));
    }
    this.refusal.replaceChildren();
    isTyped ? this.value = blob : this.set(blob);
    this.onChange(blob, isTyped);
  }

  async set(blob) {
    this.value = blob;
    const isLong = blob.size > LONGEST_EDITED;
    const text = await (isLong ? blob.slice(0, SHOWN_OF_LONG) : blob).text();
    if (this.value !== blob) return;
    this.area.value = text;
    this.area.readOnly = isLong || !this.onChange;
    this.remark.textContent = isLong ? say("onlyStart", sizeText(blob.size)) : "";
  }

  /** Selects the character there, if it is shown. Both count from 1. */
  goTo([line, column]) {
    const lines = this.area.value.split("\n");
    const before = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const at = before + [...lines[line - 1] ?? ""].slice(0, column - 1).join("").length;
    this.area.setSelectionRange(at, at + 1);
    this.area.focus();
  }
}
