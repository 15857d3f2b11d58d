// The other parts of the report, and the addresses that lead to each.
const heading = (text) => make("h1", { tabindex: -1 }, text);
const section = (title, ...children) => make("section", {}, make("h2", {}, title), ...children);
const sentence = (text) => text[0].toUpperCase() + text.slice(1);
const tones = { "do not claim": "error", "not examined": "", finished: "change", blocked: "error", undecided: "warning" };
const tone = (word) => tones[word] ?? "change";
const nodes = data.map?.nodes ?? [];
const screens = data.languages[0].screens;
const shownInOverview = { findings: 5, jobs: 8, changes: 20 };

function verdictList(row) {
  const tile = (cell) => make("li", { class: tone(cell.verdict) }, link(address("verdict", row.name, cell.label), cell.label), make("strong", {}, sentence(cell.verdict)),
    cell.blockers.length && make("small", {}, counted(cell.blockers.length, "finding")));
  return make("ul", { class: "cards tiles" }, row.cells.map(tile));
}

function verdictPage(name, label) {
  const cell = data.verdicts.find((row) => row.name === name)?.cells.find((cell) => cell.label === label);
  return cell && [heading(`${label}: ${cell.verdict}`), make("p", { class: "lead" }, name), cell.sentences.map((text) => make("p", {}, text)),
    cell.blockers.length && section("What blocks it", findingList(cell.blockers.map((index) => cards[index])))];
}

function jobItem(job) {
  const lead = cards[job[0]];
  const own = job.map((index) => cards[index]);
  const isOneCause = lead.cause && own.every((finding) => finding.cause === lead.cause);
  const title = job.length > 1 && isOneCause ? sentence(lead.cause) : lead.message;
  const reach = new Set(own.flatMap((finding) => finding.screens)).size;
  return make("li", { class: lead.severity }, make("p", {}, make("strong", {}, `${severities[lead.severity]}: `), link(address("plan", lead.id), title)),
    make("p", { class: "place" }, `${counted(job.length, "place")}${job.length > 1 && !isOneCause ? " like this" : ""}, on ${counted(reach, "screen")} · ${lead.rule}`));
}

function planPage(id) {
  const job = data.jobs.find((job) => cards[job[0]].id === id);
  if (job) return [heading(`${counted(job.length, "place")} for ${cards[job[0]].rule}`), findingList(job.map((index) => cards[index]))];
  return [heading("Work plan"), make("p", { class: "lead" }, "Findings with one cause are one job. The worst come first."), make("ol", { class: "cards" }, data.jobs.map(jobItem))];
}

function taskItem(task) {
  return make("li", { class: tone(task.result) }, make("p", {}, link(address("tasks", task.name), make("b", {}, task.name))), make("p", {}, `With VoiceOver, ${task.outcome}`));
}

function taskPage(name) {
  const task = data.tasks.find((task) => task.name === name);
  if (!task) return [heading("Tasks"), make("ul", { class: "cards" }, data.tasks.map(taskItem))];
  const step = ({ command, heard }) => make("li", {}, make("code", {}, command), heard.map((text) => make("p", { dir: "auto" }, text)));
  const frame = ({ state, steps }, index) => make("li", {}, make("h3", {}, `Screen ${index + 1}`), thumbnail(state), make("ul", {}, steps.map(step)));
  const facts = task.lines.map((text) => make("li", { class: text.startsWith(" ") ? "detail" : "" }, text));
  return [heading(task.name), make("p", { class: "lead" }, `With VoiceOver, ${task.outcome}`),
    section("What is heard", make("ol", { class: "strip", tabindex: 0, "aria-label": "The screens of the task" }, task.frames.map(frame))),
    section("App Store labels", verdictList(data.verdicts.find((row) => row.isTask && row.name === name))), section("In detail", make("ul", {}, facts))];
}

function nodeTile(node, href = address("map", node.name)) {
  const facts = tally((findingsOn.get(screens[node.screen]?.name) ?? []).filter((finding) => finding.severity !== "review"));
  return make("li", {}, link(href, thumbnail(screens[node.screen]?.states[0]), make("span", {}, node.name)), facts && make("small", {}, facts));
}

const gallery = (items) => make("ul", { class: "gallery" }, items.map((node) => nodeTile(node)));

function mapPage(name) {
  const at = nodes.findIndex((node) => node.name === name);
  if (at >= 0) {
    const [node, screen] = [nodes[at], screens[nodes[at].screen]];
    const side = (title, items) => section(title, items.length ? gallery(items) : make("p", {}, "No screen that is known."));
    const here = section("This screen", make("ul", { class: "gallery" }, nodeTile(node, screen ? screenAddress(screen) : address("map"))), screen && link(screenAddress(screen), "Hear it"));
    return [heading(node.name), make("p", { class: "lead" }, link(address("map"), "The whole map")),
      make("div", { class: "follow" }, side("Comes from", nodes.filter((other) => other.leadsTo.includes(at))), here, side("Leads to", node.leadsTo.map((index) => nodes[index])))];
  }
  const depths = [...new Set(nodes.map((node) => node.depth))].sort((a, b) => a - b);
  const level = (depth) => (depth === undefined ? "With no known route" : depth ? `${counted(depth, "step")} from launch` : "At launch");
  return [heading("Map"), make("p", { class: "lead" }, "Choose a screen to see where it comes from and leads to. The ways are those that the code refers to."),
    depths.map((depth) => section(level(depth), gallery(nodes.filter((node) => node.depth === depth))))];
}

function changesSection() {
  const { changes, tasks, addedScreens, removedScreens } = data.diff;
  return section("Changes", tasks.map((task) => make("p", {}, task.message)), line("New screens", ...joined(addedScreens.map(screenLink))), line("Removed screens", removedScreens.join(", ")),
    make("ul", { class: "cards" }, changes.slice(0, shownInOverview.changes).map(changeCard)), changes.length > shownInOverview.changes && link(address("screens"), "All changes, by screen"));
}

function overviewPage() {
  const worst = findings.filter((finding) => finding.severity !== "review").slice(0, shownInOverview.findings);
  const first = nodes.filter((node) => node.depth <= 2 && screens[node.screen]?.states[0].stops.length).slice(0, 6);
  const gaps = data.gaps.length ? make("details", {}, make("summary", {}, "Problems, and what was skipped"), make("ul", {}, data.gaps.map((text) => make("li", {}, text)))) : make("p", {}, "Nothing was skipped.");
  return [heading("Overview"), data.lead && make("p", { class: "lead" }, data.lead), data.diff && changesSection(),
    data.verdicts.length && section("App Store accessibility labels", make("p", { class: "place" }, "Sayso can speak against a claim, and never for one."), verdictList(data.verdicts[0])),
    data.verdicts.length && section("Tasks", data.tasks.length ? make("ul", { class: "cards" }, data.tasks.map(taskItem)) : make("p", {}, "None is named in .sayso.json, so none was walked.")),
    worst.length && section("The worst findings", findingList(worst)),
    data.jobs.length && section("Work plan", make("ol", { class: "cards" }, data.jobs.slice(0, shownInOverview.jobs).map(jobItem)), link(address("plan"), `The whole plan: ${counted(data.jobs.length, "job")}`)),
    first.length && section("From launch", gallery(first), link(address("map"), "The whole map")),
    section("How much was read", make("p", {}, data.reading), gaps)];
}

function findingPage(id) {
  const finding = cards.find((finding) => finding.id === id);
  const shown = (finding?.screens ?? []).map((name) => screenIDs.get(name)).filter(Boolean);
  const tile = (screen) => make("li", {}, link(screenAddress(screen), thumbnail(screen.states[0]), make("span", {}, screen.id)));
  return finding && [heading(finding.rule), findingList([finding]), shown.length && section("Where it shows", make("ul", { class: "gallery" }, shown.map(tile)))];
}

const pages = new Map([["map", mapPage], ["tasks", taskPage], ["plan", planPage], ["verdict", verdictPage], ["finding", findingPage]]);
const parts = [
  ["overview", "Overview", true], ["map", "Map", nodes.length], ["tasks", "Tasks", data.tasks.length], ["plan", "Work plan", data.jobs.length],
  ["screens", "Screens", screens.some((screen) => !screen.isComponent)], ["components", "Components", screens.some((screen) => screen.isComponent)],
].filter(([, , isThere]) => isThere);

function wordsOfAddress() {
  try { return location.hash.slice(1).split("/").map(decodeURIComponent); } catch { return []; }
}

function show() {
  const [part, ...rest] = wordsOfAddress();
  const isBrowser = ["screens", "components"].includes(part) && screens.length > 0;
  forgetThumbnails();
  const content = isBrowser ? [] : pages.get(part)?.(...rest) ?? overviewPage();
  $("page").replaceChildren(...content.flat().filter(Boolean));
  $("browser").hidden = !isBrowser;
  if (isBrowser) openBrowser(part === "components", ...rest);
  $("parts").replaceChildren(...parts.map(([id, name]) => make("li", {}, make("a", { href: address(id), "aria-current": id === (part || "overview") && "page" }, name))));
  document.title = `${title().textContent} – Sayso report`;
}

const title = () => ($("browser").hidden ? $("page").querySelector("h1") : $("title"));
$("skip").onclick = (event) => { event.preventDefault(); title().focus(); };
$("theme").onchange = () => { document.documentElement.dataset.theme = $("theme").value; };
addEventListener("hashchange", () => { show(); title().focus(); scrollTo(0, 0); });
show();
