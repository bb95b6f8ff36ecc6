// Playwright's Chromium driver for the benchmarks, which are outside the reach of tests/node_modules.

/** @typedef {import("@playwright/test").Page} Page */

export { chromium } from "@playwright/test";
