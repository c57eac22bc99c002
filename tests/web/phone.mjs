// A phone with the arcade open in it.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SITE, newProfile } from "./browser.mjs";

export const SIDEWAYS = { width: 844, height: 390 };
const PATIENCE_MS = 90_000;

export class Phone {
  fingers = new Map();
  log = [];

  // Its storage is empty. `beforeLoad` runs in each page before the page's own scripts.
  static async create(browser, { beforeLoad = () => {}, userAgent, locale = "en-US" }) {
    const device = { viewport: SIDEWAYS, hasTouch: true, isMobile: true, userAgent, locale };
    const profile = await newProfile(browser, ["--", "probe"], device);
    await profile.addInitScript(beforeLoad);
    return Phone.inTabOf(profile);
  }

  static async inTabOf(profile) {
    const phone = new Phone();
    phone.profile = profile;
    phone.page = await profile.newPage();
    phone.tools = await profile.newCDPSession(phone.page);
    phone.page.on("console", (message) => phone.log.push(message.text()));
    phone.page.on("pageerror", (error) => phone.log.push(`ERROR: ${error.stack ?? error}`));
    return phone;
  }

  // Playwright's own evaluate counts as a touch, which would unlock sound and the full screen.
  async run(expression) {
    if (this.frame) return this.frame.evaluate(expression);
    const answer = await this.tools.send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(`${expression}: ${answer.result.description}`);
    return answer.result.value;
  }

  // `expression` is GDScript, on probe.gd.
  ask(expression) {
    return this.run(`window.askArcade && (askArcade(${JSON.stringify(expression)}), JSON.parse(arcadeAnswer))`);
  }

  async waitFor(what, condition) {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const value = await condition();
      if (value) return value;
      await sleep(50);
    }
    throw new Error(`waited in vain for ${what}`);
  }

  until(expression) {
    return this.waitFor(expression, () => this.ask(expression));
  }

  untilPage(expression) {
    return this.waitFor(expression, () => this.run(expression));
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.run("new Promise(requestAnimationFrame)");
  }

  async visit() {
    await this.page.goto(SITE);
  }

  async load() {
    await this.visit();
    await this.reach("arcade/title.tscn");
  }

  // As on itch.io, but the host differs only in its port: these profiles are private, and so give
  // the frame of another site no storage at all. The route answers, so nothing is sent to that port.
  async loadInFrame() {
    const host = "http://127.0.0.1/host.html";
    const body = `<meta name="viewport" content="width=device-width">
      <iframe src="${SITE}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
    await this.page.route(host, (route) => route.fulfill({ contentType: "text/html", body }));
    await this.page.goto(host);
    this.frame = this.page.mainFrame().childFrames()[0];
    await this.reach("arcade/title.tscn");
  }

  async reach(screen) {
    await this.until(`screen() == "${screen}"`);
    await this.frames(3);
  }

  // `across` is how far from the control's left to its right.
  async press(finger, control, across = 0.5) {
    const place = `place("${control}", ${across})`;
    await this.until(place);
    await this.frames(2);
    const [x, y] = await this.ask(place);
    await this.pressAt(finger, x * SIDEWAYS.width, y * SIDEWAYS.height);
  }

  async pressAt(id, x, y) {
    this.fingers.set(id, { id, x, y });
    await this.tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [...this.fingers.values()] });
    await this.frames(2);
  }

  async slideTo(id, x, y) {
    this.fingers.set(id, { id, x, y });
    await this.tools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [...this.fingers.values()] });
    await this.frames(2);
  }

  async lift(finger) {
    await this.tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.fingers.get(finger)] });
    this.fingers.delete(finger);
    await this.frames(2);
  }

  async tap(control, across) {
    await this.press(9, control, across);
    await this.lift(9);
  }

  async shot(name) {
    await this.page.screenshot({ path: join(process.env.ARCADE_SHOTS, `${name}.png`) });
  }
}
