// Holds scripts and styles to the oldest browsers that docs/studio.md names, which have all of
// Baseline 2022. `lib` in `tsconfig.json` does so for the methods of arrays, sets and the like.

import css from "@eslint/css";
import baseline from "eslint-plugin-baseline-js";

const available = 2022;

/** Later than that in some browser, but in the oldest version of each. */
const LATER = {
  features: ["js-modules-workers"],
  properties: ["container-type", "outline"],
  selectors: ["has"],
};

/** A browser that lacks one of these does well without it. */
const OPTIONAL = {
  features: ["share"],
  properties: ["accent-color", "field-sizing", "forced-color-adjust", "resize", "user-select"],
};

const scripts = {
  available,
  ignoreFeatures: [...LATER.features, ...OPTIONAL.features],
  includeWebApis: { preset: "auto" },
  includeJsBuiltins: { preset: "auto" },
};
const styles = {
  available,
  allowProperties: [...LATER.properties, ...OPTIONAL.properties],
  allowSelectors: LATER.selectors,
};

export default [
  {
    files: ["app/**/*.js", "wasm/*.js", "offline.js"],
    plugins: { baseline },
    rules: { "baseline/use-baseline": ["error", scripts] },
  },
  {
    files: ["app/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", styles] },
  },
];
