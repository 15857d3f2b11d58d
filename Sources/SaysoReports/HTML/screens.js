// The screens and the components, one at a time.
let open = 0;
let showsComponents = false;
const language = () => data.languages[$("language").value];
const state = () => language().screens[open].states[$("state").value];
const offer = (id, pairs) => $(id).replaceChildren(...pairs.map(([value, text]) => make("option", { value }, text)));

function shownFindings(screen) {
  return (findingsOn.get(screen.name) ?? []).filter(
    (finding) => ranks[finding.severity] >= ranks[$("severity").value] && ["", finding.rule].includes($("rule").value));
}

function drawList() {
  const query = $("search").value.toLowerCase();
  const hits = query ? data.stops.map((stop) => stop.text.toLowerCase().includes(query)) : [];
  const items = language().screens.flatMap((screen, index) => {
    const [own, changes] = [shownFindings(screen), changesOn.get(screen.name) ?? []];
    if (screen.isComponent !== showsComponents) return [];
    if (query && !screen.name.toLowerCase().includes(query) && !screen.states.some((s) => s.stops.some((i) => hits[i]))) return [];
    if (($("rule").value || $("severity").value === "error") && !own.length) return [];
    if (data.diff && !query && !changes.length && !own.length && !fixedOn.has(screen.name)) return [];
    const detail = [changes.length && counted(changes.length, "change"), tally(own)].filter(Boolean).join(", ");
    return [make("li", {}, make("button", { "data-index": index, tabindex: -1 }, screen.id, detail && make("small", {}, detail)))];
  });
  $("screens").replaceChildren(...items);
  const all = language().screens.filter((screen) => screen.isComponent === showsComponents);
  $("count").textContent = `${items.length} of ${counted(all.length, showsComponents ? "component" : "screen")}`;
  markCurrent($("screens"), open);
}

// One button of a list is in the tab order, and the arrow keys move among the others.
function markCurrent(list, index) {
  const buttons = [...list.querySelectorAll("button")];
  const current = buttons.find((button) => Number(button.dataset.index) === index);
  for (const button of buttons) {
    button.setAttribute("aria-current", button === current);
    button.tabIndex = button === (current ?? buttons[0]) ? 0 : -1;
  }
}

function onArrows(list, choose) {
  list.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) choose(Number(button.dataset.index));
  });
  list.addEventListener("keydown", (event) => {
    const buttons = [...list.querySelectorAll("button")];
    const at = buttons.indexOf(document.activeElement);
    const to = { ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[to]?.focus();
    buttons[to]?.click();
  });
}

// With no id, it is the first in the list. States count from 1.
function openBrowser(isForComponents, id, stateNumber) {
  showsComponents = isForComponents;
  drawList();
  const named = language().screens.findIndex((screen) => screen.id === id);
  const first = $("screens").querySelector("button")?.dataset.index ?? language().screens.findIndex((screen) => screen.isComponent === isForComponents);
  openScreen(named < 0 ? Math.max(Number(first), 0) : named, Number(stateNumber) - 1);
}

function openScreen(index, stateIndex) {
  const screen = language().screens[(open = Math.min(index, language().screens.length - 1))];
  const node = data.map?.nodes.find((node) => node.screen === open);
  $("title").textContent = screen.id;
  $("origin").replaceChildren(screen.origin ?? "", ...(node ? [" · ", link(address("map", node.name), "Show it on the map")] : []));
  offer("state", screen.states.map((s, i) => [i, s.name ? `When ${s.name}` : "At first"]));
  $("state").value = screen.states[stateIndex] ? stateIndex : 0;
  markCurrent($("screens"), open);
  drawState();
  drawCards();
}

// The address follows what is open, without a step in the history for each arrow key.
function rememberScreen() {
  const number = Number($("state").value) + 1;
  history.replaceState(null, "", screenAddress(language().screens[open], ...(number > 1 ? [number] : [])));
}

function drawState() {
  const stops = state().stops.map((index) => data.stops[index]);
  const points = (stop) => data.fonts[stop.font]?.[data.sizes.indexOf($("size").value)];
  const items = stops.map((stop, index) => {
    const facts = [stop.doubt && `Uncertain: ${stop.doubt}`, points(stop) && `${Math.round(points(stop))} points`, stop.origin];
    const words = make("span", {}, make("span", { lang: language().tag, dir: "auto" }, stop.text || "(silent)"), make("small", {}, facts.filter(Boolean).join(" · ")));
    return make("li", {}, make("button", { "data-index": index }, make("b", {}, `${index + 1}`), words));
  });
  $("stops").replaceChildren(...(items.length ? items : [make("li", {}, "No stops.")]));
  $("notes").replaceChildren(...state().notes.map((note) => make("li", {}, note)));
  markCurrent($("stops"), -1);
  drawWireframe(stops, points);
}

// A dump or a screen document has no picture, and gets the frames of its stops alone.
function drawWireframe(stops, points) {
  const width = state().width;
  const rank = (picture) => Math.abs(data.sizes.indexOf(picture.size) - data.sizes.indexOf($("size").value));
  const picture = data.screenshot && open === 0 ? undefined : [...state().pictures].sort((a, b) => rank(a) - rank(b))[0];
  const placed = stops.map((stop, index) => ({ ...stop, index, frame: picture ? picture.frames[index] : stop.frame })).filter((stop) => stop.frame);
  const height = picture?.height ?? placed.reduce((most, { frame }) => Math.max(most, frame[1] + frame[3] + 16), (width * 874) / 402);
  const backdrop = picture ? drawingAddress(picture) : open === 0 && data.screenshot;
  const corner = ({ frame }) => [Math.max(frame[0], 12), Math.max(frame[1], 12)];
  const shapes = placed.map((stop) => {
    const [[x, y, w, h], [cx, cy]] = [stop.frame, corner(stop)];
    const label = make("text", { x: 12, y: "50%", "dominant-baseline": "central", "font-size": (points(stop) ?? 17) * 0.8 }, stop.text.split(", ")[0]);
    const box = { x, y, width: Math.max(w, 8), height: Math.max(h, 8) };
    return make("g", { class: stop.doubt ? "doubt" : "", "data-index": stop.index }, make("rect", { ...box, rx: 5 }), !backdrop && make("svg", box, label),
      make("circle", { cx, cy, r: 10 }), make("text", { class: "number", x: cx, y: cy + 4.5 }, `${stop.index + 1}`));
  });
  const shot = backdrop && make("image", { href: backdrop, width });
  $("wireframe").replaceChildren(
    make("svg", { viewBox: `0 0 ${width} ${height}`, class: picture ? "picture" : "", "aria-hidden": true }, shot, make("polyline", { points: placed.map(corner).join(" ") }), ...shapes));
  const missing = stops.length - placed.length;
  $("caption").textContent = [
    picture ? `The picture is an estimate, at the text size ${picture.size}.` : placed.some((stop) => stop.isEstimate) ? "The frames are an estimate." : placed.length && "The frames were measured.",
    picture && picture.size !== $("size").value && "With --screen, the report draws every size.", ...(picture?.faults ?? []),
    placed.some((stop) => stop.doubt) && "A dashed stop is uncertain.", missing && `The picture leaves out ${counted(missing, "stop")}.`,
  ].filter(Boolean).join(" ");
}

function chooseStop(index) {
  markCurrent($("stops"), index);
  for (const shape of $("wireframe").querySelectorAll("g")) {
    if (!shape.classList.toggle("current", Number(shape.dataset.index) === index)) continue;
    $("wireframe").scrollBy(0, shape.getBoundingClientRect().top - $("wireframe").getBoundingClientRect().top - $("wireframe").clientHeight / 2);
  }
  if (!$("speak").checked || !window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(data.stops[state().stops[index]].text);
  utterance.lang = language().tag;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function drawCards() {
  const screen = language().screens[open];
  const own = shownFindings(screen).map(findingCard);
  $("findings").lastChild.replaceChildren(...(own.length ? own : [make("li", {}, "Nothing found with these filters.")]));
  const changes = (changesOn.get(screen.name) ?? []).map(changeCard);
  const fixed = (fixedOn.get(screen.name) ?? []).map((finding) => make("li", {}, line("Fixed", finding.message), place(finding, finding.rule)));
  $("changes").lastChild.replaceChildren(...changes, ...fixed);
  $("changes").hidden = !changes.length && !fixed.length;
}

function changeCard(change) {
  return make("li", { class: "change" }, make("p", {}, make("strong", {}, `A stop is ${change.kind}`)), line("Was", change.was), line("Now", change.now),
    line("On", ...joined(change.screens.slice(0, 5).map(screenLink))), place(change));
}

$("filters").hidden = $("findings").hidden = !data.hasFindings;
if (data.diff) $("findings-title").textContent = "New findings";
offer("language", data.languages.map(({ tag }, index) => [index, tag]));
offer("size", data.sizes.map((size) => [size, size]));
offer("rule", [["", "All rules"], ...[...new Set(findings.map((finding) => finding.rule))].sort().map((rule) => [rule, rule])]);
$("size").value = data.size;
$("search").oninput = drawList;
$("severity").onchange = $("rule").onchange = () => { drawList(); drawCards(); };
$("size").onchange = drawState;
$("state").onchange = () => { drawState(); rememberScreen(); };
$("language").onchange = () => openBrowser(showsComponents, $("title").textContent);
$("wireframe").onclick = (event) => $("stops").querySelectorAll("button")[event.target.closest("g")?.dataset.index]?.click();
onArrows($("screens"), (index) => { openScreen(index); rememberScreen(); });
onArrows($("stops"), chooseStop);
