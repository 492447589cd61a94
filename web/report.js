// A long program scrolls in its box, which starts at the main finding.
for (const findings of document.querySelectorAll('[id|="findings"]')) {
  const link = findings.querySelector("a");
  const line = link && document.querySelector(link.hash);
  if (line) line.parentNode.scrollTop = line.offsetTop - line.parentNode.clientHeight / 2;
}
