// Puts the static site together: `node assemble.js LINKED.wasm FOLDER`, which `web/build` runs.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { group } from "./grouping.js";
import { readLinked } from "./linked.js";
import { split } from "./parts.js";
import { rehearse } from "./rehearsal.js";
import { thumbnail } from "./thumbnail.js";

const [module, site] = process.argv.slice(2);
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const source = (/** @type {string} */ name) => readFileSync(join(ROOT, name));

/** @param {string} name @param {Uint8Array | string} contents */
function write(name, contents) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), contents);
}

/** @param {string} folder Empty, or with a slash at its end. @returns {string[]} */
const appFiles = (folder = "") =>
  readdirSync(join(ROOT, "web/app", folder))
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => folder + name)
    .flatMap((name) =>
      statSync(join(ROOT, "web/app", name)).isDirectory() ? appFiles(`${name}/`) : name,
    );

const digest = (/** @type {Buffer[]} */ all) =>
  all
    .reduce((hash, bytes) => hash.update(bytes), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

const fonts = readdirSync(join(ROOT, "fonts"))
  .filter((file) => file.endsWith(".ttf"))
  .map((file) => {
    const bytes = source(`fonts/${file}`);
    return { file, bytes, name: `engine/fonts/${digest([bytes])}-${file}` };
  });

const linked = readLinked(readFileSync(module));
const { errands, answers } = rehearse(linked);
const groups = group(linked, errands);
const { parts, room } = split(linked, groups, { files: fonts.map((it) => it.bytes) });

/** @param {typeof errands[0]} errand */
function partsOf({ functions }) {
  const run = new Set(functions);
  const own = groups.flatMap((all, part) => (all.some((it) => run.has(it)) ? part : []));
  return [...new Set(own.flatMap((part) => [part, ...parts[part].needs]))];
}
const [games, books] = ["play", "book"].map((kind) =>
  Object.fromEntries(errands.filter((it) => it.kind === kind).map((it) => [it.name, partsOf(it)])),
);

const small = (/** @type {string} */ key, /** @type {unknown} */ value) =>
  typeof value === "string" && value.startsWith("<?xml") && ["page", "cover"].includes(key)
    ? thumbnail(value)
    : value;
const prepared = [...answers].map(([request, answer]) => ({
  request,
  bytes: Buffer.from(`${JSON.stringify(answer, small)}\n`),
}));
/** A style names its fonts as the engine does, so that each is fetched once. @param {string} name */
function page(name) {
  const bytes = source(`web/app/${name}`);
  const renamed = (/** @type {string} */ text, /** @type {typeof fonts[0]} */ font) =>
    text.replaceAll(`../fonts/${font.file}`, `../${font.name}`);
  return {
    name,
    bytes: name.endsWith(".css") ? Buffer.from(fonts.reduce(renamed, String(bytes))) : bytes,
  };
}
const pages = appFiles().map(page);
const styled = fonts.filter(({ name }) => pages.some(({ bytes }) => bytes.includes(name)));
const scripts = ["worker.js", "machine.js"].map((name) => ({
  name,
  bytes: source(`web/wasm/${name}`),
}));
const offline = { bytes: source("web/offline.js") };

// The engine's folder is named by all that the site has, so no page can get another version's part.
const version = digest(
  [...pages, ...scripts, ...parts, ...prepared, offline].map((it) => it.bytes),
);
const folder = `engine/${version}/`;
const placed = (/** @type {string} */ name, /** @type {Buffer} */ bytes) => {
  write(folder + name, bytes);
  return { name: folder + name, size: bytes.length };
};

// That of an earlier build has another name, and would stay.
rmSync(join(site, "engine"), { recursive: true, force: true });
for (const { name, bytes } of [...pages, ...fonts]) write(name, bytes);
write("LICENSE.txt", source("LICENSE"));
write("LICENSE-fonts.txt", source("fonts/OFL.txt"));
write("LICENSE-pictures.txt", source("src/motifs/LICENSE"));
write("offline.js", String(offline.bytes).replace('"unbuilt"', `"${version}"`));
/** @type {import("../app/engine/site.js").Site} */
const manifest = {
  version,
  files: [...pages, ...styled, ...scripts.map(({ name, bytes }) => placed(name, bytes))].map(
    (it) => it.name,
  ),
  worker: folder + scripts[0].name,
  room,
  parts: parts.map(({ bytes, needs, address }, part) => {
    const font = fonts.find((it) => it.bytes.equals(bytes));
    return {
      ...(font ? { name: font.name, size: bytes.length } : placed(`${part}.wasm`, bytes)),
      needs,
      address,
    };
  }),
  books,
  games,
  answers: Object.fromEntries(
    prepared.map(({ request, bytes }, at) => [request, placed(`${at}.json`, bytes)]),
  ),
};
write("site.json", JSON.stringify(manifest));
