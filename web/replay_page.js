// A replay that has the whole window.

function roomInWindow() {
  const top = document.getElementById("stage").getBoundingClientRect().top + scrollY;
  return innerHeight - top - document.querySelector("nav").offsetHeight - 12;
}

const pageStory = JSON.parse(document.getElementById("replay").textContent);
const pageReplay = new Replay(document, pageStory, roomInWindow);
addEventListener("resize", () => pageReplay.fit());
