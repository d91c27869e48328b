// Holds the scripts and styles in static/ against MDN's records of the oldest supported browsers.
// The usual plugins know too little: they pass showPopover() and Object.groupBy().
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse, walk } from "css-tree";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { oldestBrowsers, newerFeatures } = require("../package.json");
const ECMASCRIPT = 2021;

function isTooNew(feature) {
  const support = feature?.__compat?.support;
  const has = (oldest) => (entry) =>
    !entry.flags &&
    !entry.prefix &&
    !entry.alternative_name &&
    Number.parseFloat(String(entry.version_added).replace("≤", "")) <= oldest;
  const lacks = ([browser, oldest]) => ![support[browser] ?? []].flat().some(has(oldest));
  return Boolean(support) && Object.entries(oldestBrowsers).some(lacks);
}

function byName(holders) {
  const named = new Map();
  for (const [key, feature] of holders.flatMap((holder) => Object.entries(holder))) {
    const name = key.replace("_static", "");
    named.set(name, [...(named.get(name) ?? []), feature]);
  }
  return named;
}
const functions = byName([
  css.types,
  ...Object.values(css.types),
  ...Object.values(css.types.gradient),
]);
const members = byName([...Object.values(api), ...Object.values(javascript.builtins)]);
const globals = byName([api, api.Window, javascript.builtins]);
// Types are unknown here, so a name passes if anything old enough bears it.
const allTooNew = (features) => features?.every(isTooNew);

const UNITS = [
  [/^cq/, css.types.length.container_query_length_units],
  [/^[sld]v/, css.types.length.viewport_percentage_units_small],
];

function styleFaults(source, found) {
  const tree = parse(source, { parseCustomProperty: true });
  walk(tree, function (node) {
    const { type, name, property, unit } = node;
    const own = css.properties[this.declaration?.property];
    if (type === "Declaration" && isTooNew(css.properties[property])) found(property);
    if (type === "Identifier" && !isTooNew(own) && isTooNew(own?.[name]))
      found(`${this.declaration.property}: ${name}`);
    if (type === "Function" && allTooNew(functions.get(name))) found(`${name}()`);
    if (type.startsWith("Pseudo") && isTooNew(css.selectors[name])) found(`:${name}`);
    if (type === "NestingSelector") found("&");
    if (type === "Atrule" && isTooNew(css["at-rules"][name])) found(`@${name}`);
    if (type === "Feature" && isTooNew(css["at-rules"].media[name])) found(`(${name})`);
    if (type === "FeatureRange") found("(range syntax)");
    if (type === "Dimension") {
      const feature = UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? css.types.length[unit];
      const isGuarded = ["container", "supports"].includes(this.atrule?.name);
      if (!isGuarded && isTooNew(feature)) found(unit);
    }
  });
}

function scriptFaults(source, found) {
  const tree = parseScript(source, { ecmaVersion: ECMASCRIPT, sourceType: "module" });
  full(tree, (node) => {
    const member = node.type === "MemberExpression" && node.property.name;
    const ofBuiltin = javascript.builtins[node.object?.name]?.[member];
    if (member && (ofBuiltin ? isTooNew(ofBuiltin) : allTooNew(members.get(member)))) found(member);
    const called = node.callee?.name;
    if (allTooNew(globals.get(called))) found(called);
    if (/\(\?<[=!]/.test(node.regex?.pattern)) found("lookbehind");
    const text = node.type === "TemplateLiteral" ? source.slice(node.start, node.end) : node.value;
    for (const [, name] of typeof text === "string" ? text.matchAll(/:([a-z-]+)/g) : [])
      if (isTooNew(css.selectors[name])) found(`:${name}`);
  });
}

function faultsIn(source, file) {
  const names = new Set();
  (file.endsWith(".css") ? styleFaults : scriptFaults)(source, (name) => names.add(name));
  const isExcused = (name) => newerFeatures[name] || newerFeatures[`${name} in ${file}`];
  return [...names].filter((name) => !isExcused(name));
}

const PLANTED = {
  "planted.css": ["a { color: light-dark(red, blue); width: 1cqw; overflow: clip }", 3],
  "planted.js": ['a.showPopover(); a.matches(":popover-open"); a.toSorted()', 3],
};
for (const [file, [source, count]] of Object.entries(PLANTED))
  if (faultsIn(source, file).length !== count) throw new Error(`Missed a fault in: ${source}`);

for (const folder of ["static/css", "static/js"]) {
  for (const file of readdirSync(folder)) {
    for (const name of faultsIn(readFileSync(`${folder}/${file}`, "utf8"), file)) {
      console.error(`${folder}/${file}: ${name} is newer than oldestBrowsers in package.json`);
      process.exitCode = 1;
    }
  }
}
