"use strict";
// What every part of the report is made of. The project's text only ever goes into text nodes, never into markup.
const data = JSON.parse(document.getElementById("data").textContent);
const $ = (id) => document.getElementById(id);
const ranks = { review: 0, warning: 1, error: 2 };
const severities = { error: "Error", warning: "Warning", review: "To review" };
const cards = data.findings.map(({ finding, ...rest }, index) => ({ ...finding, ...rest, id: finding.id ?? `task-${index}` }));
const findings = cards.filter((finding) => !finding.isSilenced);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const address = (...parts) => `#${parts.map(encodeURIComponent).join("/")}`;
const drawingAddress = (picture) => `data:image/svg+xml,${encodeURIComponent(data.drawings[picture.drawing])}`;

function make(tag, attributes, ...children) {
  const isDrawing = ["svg", "g", "rect", "circle", "text", "polyline", "image"].includes(tag);
  const node = isDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(Boolean));
  return node;
}

function byScreen(items) {
  const groups = new Map();
  for (const item of items) for (const name of item.screens) groups.get(name)?.push(item) ?? groups.set(name, [item]);
  return groups;
}

const findingsOn = byScreen(findings);
const changesOn = byScreen(data.diff?.changes ?? []);
const fixedOn = byScreen(data.diff?.fixedFindings ?? []);
const link = (href, ...children) => make("a", { href }, ...children);
const line = (name, ...text) => text[0] && make("p", {}, make("b", {}, `${name}: `), ...text);
const place = (item, ...more) => make("p", { class: "place" }, [item.file && `${item.file}:${item.line}`, item.state && `when ${item.state}`, ...more].filter(Boolean).join(" · "));
const joined = (nodes) => nodes.flatMap((node, index) => (index ? [", ", node] : [node]));

// Two screens can have one name, and each needs an address of its own.
for (const { screens } of data.languages) {
  const seen = new Map();
  for (const screen of screens) {
    seen.set(screen.name, (seen.get(screen.name) ?? 0) + 1);
    screen.id = (screen.name || "Screen") + (seen.get(screen.name) > 1 ? `-${seen.get(screen.name)}` : "");
  }
}
const screenIDs = new Map(data.languages[0].screens.map((screen) => [screen.id, screen]));
const screenAddress = (screen, ...rest) => address(screen.isComponent ? "components" : "screens", screen.id, ...rest);
const screenLink = (name) => (screenIDs.has(name) ? link(screenAddress(screenIDs.get(name)), name) : name);

function tally(items) {
  const count = (severity) => items.filter((finding) => finding.severity === severity).length;
  const parts = [count("error") && counted(count("error"), "error"), count("warning") && counted(count("warning"), "warning"), count("review") && `${count("review")} to review`];
  return parts.filter(Boolean).join(", ");
}

function findingCard(finding) {
  const margin = Math.min(...finding.lines.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  const excerpt = finding.lines.map((text, index) => {
    const number = finding.firstLine + index;
    return make(number === finding.line ? "mark" : "span", {}, `${number}  ${text.slice(margin)}\n`);
  });
  const others = finding.screens.length - 5;
  return make("li", { class: finding.severity },
    make("p", {}, make("strong", {}, `${severities[finding.severity]}: `), link(address("finding", finding.id), finding.message)),
    line("Heard", finding.speech || "nothing"), line("Fix", finding.fix),
    line("On", ...joined(finding.screens.slice(0, 5).map(screenLink)), others > 0 && ` and ${others} more`),
    place(finding, finding.rule, `WCAG ${finding.criteria}`, finding.isSilenced && "not among the reported findings"), excerpt.length && make("pre", {}, ...excerpt));
}

const findingList = (items) => make("ul", { class: "cards" }, items.map(findingCard));

// A picture is decoded only once it comes near the window, so a map of a thousand screens opens at once.
const pending = new Map();
const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    target.src = drawingAddress(pending.get(target));
    watcher.unobserve(target);
  }
}, { rootMargin: "400px" });

// The words beside it say what it shows.
function thumbnail(state) {
  if (!state?.pictures.length) return make("span", { class: "thumbnail" }, "No picture");
  const image = make("img", { class: "thumbnail", alt: "" });
  pending.set(image, state.pictures[0]);
  watcher.observe(image);
  return image;
}

function forgetThumbnails() {
  watcher.disconnect();
  pending.clear();
}
