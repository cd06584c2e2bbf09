// Bundles the site's third-party scripts. Each `.d.ts` in the vendor folder names what is taken,
// and becomes the `.js` beside it. With --check, it fails if the committed files differ.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const FOLDER = "site_templates/assets/vendor";
const files = new Map();
const packages = new Set();

for (const name of readdirSync(FOLDER).filter((each) => each.endsWith(".d.ts"))) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: readFileSync(`${FOLDER}/${name}`, "utf8"), resolveDir: "." },
    banner: { js: "// Written by `make vendor`. See LICENSES.txt." },
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none",
    metafile: true,
    write: false,
  });
  files.set(name.replace(".d.ts", ".js"), outputFiles[0].text);
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/);
    if (folder) packages.add(folder[0]);
  }
}

const notices = [...packages].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
  const text = readFileSync(`${folder}/${licence}`, "utf8").replaceAll("\r\n", "\n");
  return `== ${name} ${version} ==\n\n${text.trim()}\n`;
});
files.set("LICENSES.txt", [...new Set(notices)].join("\n"));

for (const [name, text] of files) {
  if (!process.argv.includes("--check")) writeFileSync(`${FOLDER}/${name}`, text);
  else if (readFileSync(`${FOLDER}/${name}`, "utf8") !== text) {
    throw new Error(`${FOLDER}/${name} is not what package-lock.json gives. Run make vendor.`);
  }
}
