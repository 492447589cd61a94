// A replay that has the whole window.

function roomInWindow() {
  const top = document.getElementById("stage").getBoundingClientRect().top + scrollY;
  return innerHeight - top - document.querySelector("nav").offsetHeight - 12;
}

const pageTrace = JSON.parse(document.getElementById("trace").textContent);
const pageReplay = new Replay(document, pageTrace, roomInWindow);
addEventListener("resize", () => pageReplay.fit());
