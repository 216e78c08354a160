// @ts-check
// What a reader does on the HTML page. Each scenario returns what it saw.

/** @param {string} selector */
const all = (selector) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {string} selector */
const texts = (selector) => all(selector).map((found) => found.textContent);
const shownFunctions = () => texts(".finding .place");

/**
 * @param {string} selector
 * @param {string} value
 */
function enter(selector, value) {
  all(selector)[0].value = value;
  all(selector)[0].dispatchEvent(new Event("input", { bubbles: true }));
  return shownFunctions();
}

function browse() {
  const seen = {
    heading: texts("h1")[0],
    charts: all("#coverage figure").filter((chart) => chart.offsetHeight > 0).length,
    removed: texts('.finding[open] [data-sign="-"]'),
    added: texts('.finding[open] [data-sign="+"]'),
    atFirst: shownFunctions(),
    warnings: enter("#level", "warning"),
    searched: (enter("#level", ""), enter("#search", "TO_CENTS a.c")),
    nothing: (enter("#search", "absent"), texts("#count")[0]),
  };
  all("#groups button").at(-1)?.click();
  return { ...seen, lastGroup: shownFunctions() };
}

function inspect() {
  const foreign = all("img, a, iframe, [onerror]").map((found) => found.outerHTML);
  return { foreign, scripts: all("script").length, functions: shownFunctions() };
}

function leaf() {
  const counts = texts("#count");
  all("#next")[0].click();
  counts.push(...texts("#count"));
  const elements = all("*").length;
  const found = enter("#search", "v49999x");
  return { elements, found, counts: [...counts, ...texts("#count")] };
}

/**
 * Leaves nothing in the document but the result.
 * @param {object} seen
 */
function finish(seen) {
  addEventListener("load", () => (document.documentElement.textContent = encodeURIComponent(JSON.stringify(seen))));
}
