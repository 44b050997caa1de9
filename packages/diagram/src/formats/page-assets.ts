// The style and the script of the HTML page. They are text, so that no bundler rewrites them.

export const PAGE_STYLE = `
* { box-sizing: border-box }
body { margin: 0; height: 100vh; display: grid; color: #1f2430; background: #fff;
  font: 14px system-ui, sans-serif; grid-template: auto minmax(0, 1fr) / minmax(0, 30%) minmax(0, 1fr) }
header { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 8px; align-items: center;
  padding: 8px 12px; border-bottom: 1px solid #d4d7dd }
h1 { font-size: 16px; margin: 0 8px 0 0 }
header span { color: #565c68; margin-left: auto }
button, select { font: inherit; padding: 3px 10px; max-width: 60vw }
#listing { overflow: auto; padding: 6px 0; border-right: 1px solid #d4d7dd; font: 12px/1.5 monospace }
#listing div { white-space: pre-wrap; overflow-wrap: anywhere; padding: 0 8px 0 7ch; text-indent: -6ch;
  border-left: 4px solid transparent; cursor: pointer }
#listing .near { background: #eef3fb }
#listing .chosen { background: #fff2a8; border-color: #1f2430 }
main { overflow: hidden; position: relative; cursor: grab; touch-action: none; user-select: none }
main svg { position: absolute; transform-origin: 0 0 }
[data-lines] { cursor: pointer }
g.near > :is(polygon, path):first-child { stroke-width: 3px }
g.chosen > :is(polygon, path):first-child { fill: #fff2a8; stroke-width: 4px }
@media (max-width: 700px) { body { grid-template: auto 30% minmax(0, 1fr) / minmax(0, 1fr) } }
`;

export const PAGE_SCRIPT = `
const stage = document.querySelector("main");
const picker = document.querySelector("select");
const sheets = [...stage.children];
const rows = new Map([...document.querySelectorAll("[data-line]")].map((row) => [row.dataset.line, row]));
const view = { x: 0, y: 0, scale: 1 };
const picture = () => sheets[picker.selectedIndex].firstElementChild;
const shapesAt = (root, line) => [...root.querySelectorAll('[data-lines~="' + line + '"]:not(.stub)')];

function move(x, y, scale = view.scale) {
  Object.assign(view, { x, y, scale });
  picture().style.transform = "translate(" + x + "px, " + y + "px) scale(" + scale + ")";
}

function zoom(factor, x = stage.clientWidth / 2, y = stage.clientHeight / 2) {
  const scale = Math.min(Math.max(view.scale * factor, 0.02), 6);
  const change = scale / view.scale;
  move(x - (x - view.x) * change, y - (y - view.y) * change, scale);
}

function fit(isWhole) {
  const { clientWidth: width, clientHeight: height } = picture();
  const fitting = Math.min(stage.clientWidth / width, 1.2);
  const scale = isWhole ? Math.min(fitting, stage.clientHeight / height) : Math.max(fitting, 0.4);
  move(Math.max((stage.clientWidth - width * scale) / 2, 0), 0, scale);
}

function show(index) {
  picker.selectedIndex = index;
  sheets.forEach((sheet, place) => (sheet.hidden = place !== index));
  fit(false);
}

/** Marks shapes and all their lines, and gives the rows of those lines. */
function mark(name, shapes) {
  for (const old of document.querySelectorAll("." + name)) old.classList.remove(name);
  const own = shapes.flatMap((shape) => shape.dataset.lines.split(" ").flatMap((line) => rows.get(line) ?? []));
  for (const element of [...shapes, ...own]) element.classList.add(name);
  return own;
}

function goToLine(line) {
  if (!shapesAt(picture(), line).some((shape) => shape.matches(".block"))) {
    const index = sheets.findIndex((sheet) => shapesAt(sheet, line).some((shape) => shape.matches(".block")));
    if (index >= 0) show(index);
  }
  const shapes = shapesAt(picture(), line);
  mark("chosen", shapes);
  rows.get(line)?.scrollIntoView({ block: "nearest" });
  if (shapes.length === 0) return;
  if (view.scale < 0.7) zoom(0.9 / view.scale);
  const [shape, frame] = [shapes[0].getBoundingClientRect(), stage.getBoundingClientRect()];
  const offset = (start, size) => frame[start] + frame[size] / 2 - shape[start] - shape[size] / 2;
  move(view.x + offset("x", "width"), view.y + offset("y", "height"));
}

function choose(shape) {
  const lines = shape.dataset.lines.split(" ");
  if (shape.matches(".stub")) return goToLine(lines[0]);
  mark("chosen", [shape])[0]?.scrollIntoView({ block: "center" });
  if (shape.dataset.part) show(Number(shape.dataset.part) + 1);
}

const pointers = new Map();
let dragged = 0;
stage.addEventListener("pointerdown", (event) => {
  pointers.set(event.pointerId, event);
  dragged = 0;
});
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, (event) => pointers.delete(event.pointerId));
}
addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((each) => each !== last);
  const gap = (first, second) => Math.hypot(first.x - second.x, first.y - second.y);
  pointers.set(event.pointerId, event);
  dragged += gap(event, last);
  if (other) zoom(gap(event, other) / (gap(last, other) || 1));
  else move(view.x + event.x - last.x, view.y + event.y - last.y);
});
stage.addEventListener("wheel", (event) => {
  event.preventDefault();
  const { x, y } = stage.getBoundingClientRect();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.x - x, event.y - y);
}, { passive: false });
stage.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] }[event.key];
  const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[event.key];
  if (step) move(view.x + step[0], view.y + step[1]);
  if (factor && !event.ctrlKey && !event.metaKey) zoom(factor);
});
addEventListener("click", ({ target }) => {
  const shape = target.closest("[data-lines]");
  if (shape && dragged < 5) choose(shape);
  if (target.dataset.line) goToLine(target.dataset.line);
  if (target.dataset.zoom) zoom(Number(target.dataset.zoom));
  if (target.id === "fit") fit(true);
});
addEventListener("mouseover", ({ target }) => {
  const shape = target.closest("[data-lines]");
  mark("near", shape ? [shape] : target.dataset.line ? shapesAt(picture(), target.dataset.line) : []);
});
picker.addEventListener("change", () => show(picker.selectedIndex));
show(0);
`;
