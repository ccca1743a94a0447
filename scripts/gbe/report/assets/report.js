// Adds searching, and a choice of the pair that is worked out. The page is whole without this.
"use strict";

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

// With its numbers fenced in, "student 1" is no part of "student 12".
const fenced = (text) => text.replace(/\d+/g, "\0$&\0");

function matches(names, search) {
  const words = search.split(/\s+/);
  return names.map((name) => words.every((word) => name.includes(word)));
}

function addSearch(input) {
  const section = input.closest("section");
  const rows = [...section.querySelectorAll(".picks > div, .found tbody tr")];
  const names = rows.map((row) => folded(row.querySelector("b").textContent));
  input.addEventListener("input", () => {
    const search = folded(input.value).trim();
    const strict = matches(names.map(fenced), fenced(search));
    const found = strict.includes(true) ? strict : matches(names, search);
    rows.forEach((row, place) => (row.hidden = !found[place]));
    const count = found.filter(Boolean).length;
    section.querySelector("output").value = search ? `${figure(count)} of ${figure(rows.length)} match` : "";
    section.querySelector(".found").scrollTop = 0;
  });
  input.closest(".controls").hidden = false;
}

function figure(number, places) {
  const digits = { minimumFractionDigits: places ?? 0, maximumFractionDigits: places ?? 4 };
  const rounding = { roundingMode: "halfEven", signDisplay: "negative" };
  return number.toLocaleString("en-US", { ...digits, ...rounding }).replace("-", "−");
}

const parsed = (text) => parseFloat(text.replaceAll(",", "").replace("−", "-"));

function readBiases(table) {
  return [...table.tBodies[0].rows].map((row, place) => ({
    place,
    name: row.querySelector("b").textContent,
    count: parsed(row.cells[1].textContent),
    total: parsed(row.cells[2].textContent),
    shownBias: parsed(row.cells[4].textContent),
    bias: Number(row.cells[4].style.getPropertyValue("--value")),
  }));
}

function workedSum(parts, total) {
  const [first, ...terms] = parts.map((part) => figure(part, 2));
  const addsUp = Math.abs([first, ...terms].reduce((sum, text) => sum + parsed(text), 0) - parsed(figure(total, 2))) < 1e-9;
  const signed = terms.map((text) => (text.startsWith("−") ? `− ${text.slice(1)}` : `+ ${text}`));
  return [first, ...signed, addsUp ? "=" : "≈", figure(total, 2)].join(" ");
}

// The same slots as worked.py fills.
function workedSlots(model, cells, pair) {
  const { user, item } = pair;
  const cell = cells.find((cell) => cell.user === user.place && cell.item === item.place);
  const term = cell?.term ?? 0;
  const total = model.mean + user.bias + item.bias + term;
  const capped = Math.min(Math.max(total, model.scale[0]), model.scale[1]);
  const isWhole = cell || !model.hasTerm;
  const slots = {
    sum: workedSum([model.mean, user.shownBias, item.shownBias, ...(term ? [term] : [])], total),
    term: isWhole ? figure(term, 4) : "",
    term_unknown: isWhole ? "" : "unknown",
    capped: isWhole && figure(capped, 2) !== figure(total, 2) ? figure(capped) : "",
    known: cell && cell.rating !== null ? figure(cell.rating) : "",
  };
  for (const [side, { place, name, count, total, bias }] of Object.entries(pair)) {
    const ratings = cells.filter((cell) => cell[side] === place && cell.isTraining).map((cell) => figure(cell.rating));
    Object.assign(slots, {
      [`${side}_name`]: name,
      [`${side}_ratings`]: ratings.length === count && count > 1 ? `(${ratings.join(" + ")})` : figure(total),
      [`${side}_count`]: count ? figure(count) : "",
      [`${side}_unrated`]: count ? "" : "no rating",
      [`${side}_mean`]: figure(total / count, 4),
      [`${side}_raw_bias`]: figure(total / count - model.mean, 4),
      [`${side}_bias`]: figure(bias, 4),
    });
  }
  return slots;
}

function addChoice(section) {
  const model = JSON.parse(section.dataset.model);
  const cells = model.cells.map(([user, item, rating, isTraining, term]) => ({ user, item, rating, isTraining, term }));
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  const pair = {};
  for (const select of section.querySelectorAll("select")) {
    const entries = readBiases(section.closest("article").querySelector(`[data-side=${select.name}]`));
    select.append(...[...entries].sort((a, b) => byName(a.name, b.name)).map(({ name, place }) => new Option(name, place)));
    select.value = model.chosen[select.name];
    pair[select.name] = entries[select.value];
    select.addEventListener("change", () => {
      pair[select.name] = entries[select.value];
      const slots = workedSlots(model, cells, pair);
      section.querySelectorAll("[data-slot]").forEach((node) => (node.textContent = slots[node.dataset.slot]));
      section.querySelectorAll("[data-if]").forEach((node) => (node.hidden = !slots[node.dataset.if]));
    });
  }
  section.querySelector(".controls").hidden = false;
}

document.querySelectorAll("input[type=search]").forEach(addSearch);
document.querySelectorAll(".worked").forEach(addChoice);
