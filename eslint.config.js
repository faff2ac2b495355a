import js from "@eslint/js";
import compatibility from "@mdn/browser-compat-data/forLegacyNode";
import globals from "globals";

// The oldest Safari that has Web Push.
const SAFARI = 16.4;
const message = `Safari ${SAFARI} does not have it.`;

function isInSafari({ __compat }) {
  const since = [__compat.support.safari].flat().filter((each) => !each.version_removed);
  return since.some(
    ({ version_added }) => parseFloat(`${version_added}`.replace("≤", "")) <= SAFARI,
  );
}

// MDN lists each interface with its members. A static member's name may end in `_static`.
const interfaces = Object.entries({ ...compatibility.api, ...compatibility.javascript.builtins });
const members = interfaces.flatMap(([object, data]) =>
  Object.entries(data)
    .filter(([, member]) => member.__compat && isInSafari(data))
    .map(([name, member]) => ({ object, property: name.replace(/_static$/, ""), member })),
);
const known = new Set(members.filter(({ member }) => isInSafari(member)).map((m) => m.property));
// Objects that we can use have these names too.
for (const own of ["effects", "hand", "locale", "memory", "notification", "take"]) known.add(own);
// ESLint knows no types, so a member is forbidden on any object only if nothing has its name.
const missingMembers = members
  .filter(({ member }) => !isInSafari(member))
  .map(({ object, property }) =>
    JSON.stringify(known.has(property) ? { object, property } : { property }),
  );
const missingGlobals = [...interfaces, ...Object.entries(compatibility.api.Window)]
  .filter(([, data]) => data.__compat && !isInSafari(data))
  .map(([name]) => name);

export default [
  { ignores: ["app/web/bundle"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: { ...globals.browser, CATALOGUES: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": [
        "error",
        ...[...new Set(missingGlobals)].map((name) => ({ name, message })),
      ],
      "no-restricted-properties": [
        "error",
        ...[...new Set(missingMembers)].map((each) => ({ ...JSON.parse(each), message })),
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Players choose their names, so build elements and set their text.",
        })),
      ],
    },
  },
  { files: ["app/web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
