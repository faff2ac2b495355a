// Bundles the web client into the folder that its argument names. `make web` runs it.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

import { build } from "esbuild";

/** Every language's messages whose keys start with the prefix, as source code. */
function catalogues(prefix) {
  const found = readdirSync("app/web/languages").map((file) => {
    const messages = Object.entries(JSON.parse(readFileSync(`app/web/languages/${file}`, "utf8")));
    const wanted = messages.filter(([key]) => key.startsWith(prefix));
    return [basename(file, ".json"), Object.fromEntries(wanted)];
  });
  return JSON.stringify(Object.fromEntries(found));
}

const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "safari16.4",
  entryNames: "[name]",
  outdir: process.argv[2],
};
await build({
  ...common,
  entryPoints: ["app/web/js/main.js", "app/web/css/main.css"],
  define: { CATALOGUES: catalogues("") },
});
await build({
  ...common,
  entryPoints: ["app/web/service-worker.js"],
  define: { CATALOGUES: catalogues("notice.") },
});
