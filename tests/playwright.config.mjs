import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "page",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 40_000 },
  reporter: "dot",
  use: {
    locale: "en-GB",
    launchOptions: { executablePath: process.env.CHROME ?? execSync("command -v chromium-headless-shell", { encoding: "utf8" }).trim() },
  },
});
