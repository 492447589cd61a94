// A long program scrolls in its box, which starts at the main finding.
const link = document.querySelector("#findings a");
const line = link && document.querySelector(link.hash);
if (line) line.parentNode.scrollTop = line.offsetTop - line.parentNode.clientHeight / 2;
