// Runs the in-engine tests in the browser, with its real audio, and prints their log.
import { SITE, launch, newProfile } from "./browser.mjs";

// The screen's pace would make an hour of game time take an hour.
function runFramesAtOnce() {
  const channel = new MessageChannel();
  const due = [];
  channel.port1.onmessage = () => due.shift()(performance.now());
  window.requestAnimationFrame = (frame) => {
    due.push(frame);
    channel.port2.postMessage(null);
  };
}

// When the canvas changes size, the engine takes the headless display for the web's, and reads past its end.
function sizeCanvasFirst() {
  addEventListener("DOMContentLoaded", () => {
    const canvas = document.getElementById("canvas");
    Object.assign(canvas, { width: innerWidth, height: innerHeight });
    Object.assign(canvas.style, { width: `${innerWidth}px`, height: `${innerHeight}px` });
  });
}

// Not --headless: its dummy audio mixes on a thread, and with none it keeps every sound ever played.
const engineFlags = ["--display-driver", "headless", "--fixed-fps", "60"];
const browser = await launch(["--autoplay-policy=no-user-gesture-required"]);
const profile = await newProfile(browser, [...engineFlags, "--", ...process.argv.slice(2)]);
const page = await profile.newPage();
await page.addInitScript(runFramesAtOnce);
await page.addInitScript(sizeCanvasFirst);
const ended = new Promise((end) => {
  const fail = (cause) => {
    console.log(`ERROR: ${cause}`);
    end();
  };
  page.on("pageerror", (error) => fail(error.stack ?? error));
  page.on("crash", () => fail("the page crashed"));
  page.on("console", (message) => {
    console.log(message.text());
    if (/^done: |^ERROR: .* never ended/.test(message.text())) end();
  });
});
await page.goto(SITE);
await ended;
await browser.close();
