// @ts-check
"use strict";

/**
 * @typedef {object} Finding
 * @property {string} level
 * @property {string} status
 * @property {string} rule
 * @property {string} pass
 * @property {string} message
 * @property {[label: string, text: string][]} fields
 * @property {string[]} diff
 * @property {string} reproduce
 * @property {string} [words] What the search looks in, made when it is first needed.
 */

/** Only this many findings are in the document at once, however many the report has. */
const PAGE_SIZE = 50;
const FACETS = /** @type {const} */ (["status", "level", "rule", "pass"]);

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Finding[]} */
const findings = JSON.parse(byId("data").textContent ?? "[]");
let matching = findings;
let first = 0;

/**
 * Strings among `children` become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} line */
function diffLine(line) {
  const span = element("span", "", `${line}\n`);
  span.dataset.sign = line[0];
  return span;
}

/** @param {Finding} finding */
function card({ level, status, rule, message, fields, diff, reproduce }) {
  const summary = element(
    "summary",
    "",
    element("span", `level ${level}`, level),
    element("span", "rule", status === "new" ? rule : `${rule} (${status})`),
    element("span", "message", message),
    element("span", "place", fields[0][1]),
  );
  const facts = fields.flatMap(([label, text]) => [element("dt", "", label), element("dd", "", text)]);
  if (reproduce) facts.push(element("dt", "", "reproduce"), element("dd", "command", reproduce));
  const details = element("details", "finding", summary, element("dl", "", ...facts));
  if (diff.length > 0) details.append(element("pre", "", ...diff.map(diffLine)));
  return details;
}

/** @param {number} start The position among the matching findings of the first one to show. */
function show(start) {
  first = start;
  const cards = matching.slice(first, first + PAGE_SIZE).map(card);
  cards[0]?.setAttribute("open", "");
  byId("findings").replaceChildren(...cards);
  const [from, to, total] = [first + 1, first + cards.length, matching.length].map((n) => n.toLocaleString("en"));
  byId("count").value = matching.length > 0 ? `${from} to ${to} of ${total}` : "No finding matches";
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE_SIZE >= matching.length;
}

/** @param {Finding} finding */
function wordsOf(finding) {
  const { rule, message, fields } = finding;
  return (finding.words ??= [rule, message, ...fields.map(([, text]) => text)].join("\n").toLowerCase());
}

function filter() {
  const terms = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = FACETS.map((facet) => ({ facet, value: byId(facet).value })).filter(({ value }) => value);
  matching = findings.filter(
    (finding) =>
      chosen.every(({ facet, value }) => finding[facet] === value) &&
      terms.every((term) => wordsOf(finding).includes(term)),
  );
  show(0);
}

for (const facet of FACETS) {
  const values = [...new Set(findings.map((finding) => finding[facet]))].filter(Boolean).sort();
  for (const value of values) byId(facet).append(new Option(value, value));
}
for (const button of document.querySelectorAll("#groups button")) {
  button.addEventListener("click", () => {
    for (const facet of FACETS) byId(facet).value = button.getAttribute(`data-${facet}`) ?? "";
    byId("search").value = "";
    filter();
    byId("filters").scrollIntoView();
  });
}
byId("filters").addEventListener("input", filter);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("previous").addEventListener("click", () => show(first - PAGE_SIZE));
byId("next").addEventListener("click", () => show(first + PAGE_SIZE));
filter();
