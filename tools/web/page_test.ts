/** Drives the built page in Chromium. It is one test, so the browser starts once. */
import { browserTest } from "./_test_browser.ts";
import { ADVENTURE } from "./steps/adventure.ts";
import { GAME } from "./steps/game.ts";
import { PUZZLES } from "./steps/puzzles.ts";
import { QUALITY } from "./steps/quality.ts";
import { SHARING } from "./steps/sharing.ts";
import { STORAGE } from "./steps/storage.ts";

browserTest("the web page", {
  ...GAME,
  ...PUZZLES,
  ...ADVENTURE,
  ...SHARING,
  ...QUALITY,
  ...STORAGE,
});
