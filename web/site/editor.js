// Edits an input by tapping its picture. The engine says what a tap can do, and does it.

export class Editor {
  picture = new Picture((cell) => this.tap(cell));
  fields = row();
  tool = make("select", { onchange: () => this.showTool() });
  number = numberField("2");
  numberLabel = labelled(say("number"), this.number);
  body = make("div.stack", { hidden: true });
  notice = make("div");
  queue = inTurn();

  constructor(problem, onEdit) {
    this.problem = problem;
    this.onEdit = onEdit;
    const tools = row(labelled(say("aTap"), this.tool), this.numberLabel);
    this.body.append(tools, this.picture.host, this.fields);
    this.root = card("editor", say("picture"), this.body, this.notice);
  }

  async show(input) {
    this.input = input;
    const sheet = await quickEngine.ask(this.problem, { call: "sheet" }, input);
    if (input !== this.input) return;
    // While the text has a fault, which is shown beside it, the last good picture waits.
    const isMalformed = Boolean(sheet.place);
    this.body.inert = isMalformed;
    fill(this.notice, sheet.error && !isMalformed && make("p.soft", sheet.error));
    if (!isMalformed) this.body.hidden = Boolean(sheet.error);
    this.root.hidden = isMalformed && this.body.hidden;
    if (sheet.error) return;
    this.picture.show(sheet.picture);
    if (!this.tools) this.addControls(sheet);
    sheet.fields.forEach(({ value }, index) => this.inputs[index].value = value);
  }

  addControls({ tools, fields }) {
    this.tools = tools;
    this.tool.append(...tools.map(({ label }, index) => option(index, label)));
    this.showTool();
    this.inputs = fields.map(({ label }, control) => {
      const field = numberField("");
      field.onchange = () => this.edit({ control, number: field.value });
      this.fields.append(labelled(label, field));
      return field;
    });
  }

  showTool() {
    this.numberLabel.hidden = !this.tools[this.tool.value].takesNumber;
  }

  tap(cell) {
    this.edit({ control: Number(this.tool.value), cell, number: this.number.value });
  }

  edit(change) {
    this.queue(async () => {
      const reply = await quickEngine.ask(this.problem, { call: "edit", ...change }, this.input);
      reply.error ? fill(this.notice, errorBox(reply)) : this.onEdit(reply.file);
    });
  }
}
