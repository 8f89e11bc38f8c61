// Finds built-in functions in our scripts that a browser in package.json's list lacks.
// Browserslist knows only the newest Chrome for Android, so the desktop's stands in for its age.
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import browserslist from "browserslist";
import esx from "eslint-plugin-es-x";

// tscompat sees nothing of a value whose type it cannot infer, so es-x goes by a method's name.
// An iterator's methods have an array's names, and are left to tscompat.
const es2022 = Object.entries(esx.configs["flat/restrict-to-es2022"].rules).filter(
  ([rule]) => !rule.includes("iterator-prototype"),
);

export default [
  {
    plugins: { tscompat, "es-x": esx },
    languageOptions: {
      parser,
      parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "tscompat/tscompat": ["error", { browserslist: browserslist() }],
      ...Object.fromEntries(es2022),
    },
    settings: {
      "es-x": { aggressive: true },
      // Not filled in, but done without where they are missing.
      polyfills: [
        "Navigator.audioSession",
        "Navigator.canShare",
        "Navigator.share",
        "Navigator.wakeLock",
        "WakeLock",
      ],
    },
  },
];
