// Plays the arcade by touch in a browser of a phone's size. An argument picks tests by name.
import assert from "node:assert/strict";
import { launch } from "./browser.mjs";
import { Phone, SIDEWAYS } from "./phone.mjs";
import { megabytesHeld, watchSound } from "./sound.mjs";

const PAUSED = "get_tree().paused";
// Templates built from Debian's source log this whenever any Container is freed.
const TEMPLATE_DEFECT = /disconnect a nonexistent connection.*callable: ''/;
const tests = [];

function test(name, play, options = {}) {
  tests.push({ name, play, options });
}

async function openGarden(phone) {
  await phone.tap("Garden");
  await phone.reach("games/garden/menu.tscn");
  await phone.tap("Easy");
  await phone.reach("games/garden/garden.tscn");
}

async function beginCareer(phone, name) {
  await phone.tap("Ring");
  await phone.reach("games/ring/ring.tscn");
  await phone.tap("Name");
  await phone.untilPage("document.activeElement.tagName == 'INPUT'");
  await phone.page.keyboard.type(name);
  await phone.until(`control("Name").text == "${name}"`);
  await phone.shot("keyboard");
  await phone.page.keyboard.press("Enter");
  await phone.untilPage("document.activeElement.tagName != 'INPUT'");
  await phone.tap("Start");
}

// Each finger is a control, how far across it, and the action that it holds.
async function holdBoth(phone, game, left, right) {
  const held = ([, , action]) => `Input.is_action_pressed("${action}")`;
  await phone.press(0, left[0], left[1]);
  await phone.press(1, right[0], right[1]);
  await phone.until(`${held(left)} and ${held(right)}`);
  await phone.frames(8);
  await phone.shot(game);
  await phone.lift(1);
  await phone.until(`${held(left)} and not ${held(right)}`);
  await phone.lift(0);
  await phone.until(`not ${held(left)}`);
}

const button = (action) => [action, 0.5, action];

test("it loads behind its own screen", async (phone) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await phone.page.route("**/*.pck", (route) => released.then(() => route.continue()));
  await phone.visit();
  await phone.untilPage("filled.offsetWidth > 0 && logo.naturalWidth == 400");
  await phone.shot("loading");
  release();
  await phone.untilPage("!document.getElementById('loading')");
});

test(
  "the title starts its music at the first touch, and offers the full screen in place of Quit",
  async (phone) => {
    await phone.load();
    assert.equal(await phone.ask('control("Quit")'), null);
    assert.equal(await phone.untilPage("sound.state()"), "suspended");
    await phone.tap("Logo");
    await phone.untilPage("sound.isHeard()");
    await phone.shot("title");
    await phone.tap("Full screen");
    await phone.untilPage("document.fullscreenElement == document.documentElement");
    await phone.tap("Full screen");
    await phone.untilPage("document.fullscreenElement == null");
  },
  { beforeLoad: watchSound },
);

const LAP = ["games/garden/garden.tscn", "arcade/title.tscn", "games/artillery/artillery.tscn", "arcade/title.tscn"];

async function hearMusic(phone) {
  await phone.until("music_seconds() > 0.05");
  await phone.untilPage("sound.isHeard()");
}

test(
  "audio memory stays flat over ten laps of the menus, and through every sound",
  async (phone) => {
    await phone.load();
    await phone.tap("Logo");
    const held = [];
    for (let lap = 0; lap < 10; lap++) {
      for (const screen of LAP) {
        await phone.ask(`Arcade.go("res://${screen}", {})`);
        await phone.until(`screen() == "${screen}"`);
        await hearMusic(phone);
      }
      held.push(await megabytesHeld(phone));
    }
    const sounds = await phone.ask("sounds()");
    assert.ok(sounds.length > 100, "the sounds were found");
    for (const path of sounds.filter((path) => path.endsWith(".ogg"))) {
      await phone.ask(`play_music("${path}")`);
      await hearMusic(phone);
    }
    await phone.ask("play_effects()");
    held.push(await megabytesHeld(phone));

    const decoded = held.map((each) => each.decoded);
    const engine = held.map((each) => each.engine);
    const figures = `MB of decoded sound: ${decoded.join(" ")}; of the engine: ${engine.join(" ")}`;
    assert.equal(Math.max(...decoded), 0, figures);
    // The first lap loads what later ones reuse.
    assert.equal(engine.at(-1), engine[1], figures);
  },
  { beforeLoad: watchSound },
);

test("the Garden takes two fingers", async (phone) => {
  await phone.load();
  await openGarden(phone);
  const start = await phone.ask('node("Gardener").position.x');
  await holdBoth(phone, "garden", ["Stick", 0.9, "garden_right"], button("garden_sprint"));
  assert.ok((await phone.ask('node("Gardener").position.x')) > start, "the gardener walked");
});

test("the Ring's name stops at its limit, and the keys work after it", async (phone) => {
  await phone.load();
  await phone.tap("Ring");
  await phone.reach("games/ring/ring.tscn");
  await phone.tap("Name");
  await phone.untilPage("document.activeElement.tagName == 'INPUT'");
  await phone.page.keyboard.type("abcdefghijklmnopqrst");
  assert.equal(await phone.run("document.activeElement.value"), "abcdefghijklmnop");
  await phone.page.keyboard.press("Enter");
  await phone.untilPage("document.activeElement.id == 'canvas'");
  await phone.page.keyboard.press("Escape");
  await phone.reach("arcade/title.tscn");
});

test("the Ring takes a typed name and two fingers", async (phone) => {
  await phone.load();
  await beginCareer(phone, "Zoe Vale");
  await phone.tap("Go");
  await phone.until('node("Fight").boxing.phase != "ready"');
  await holdBoth(phone, "ring", button("ring_aim_high"), button("ring_right_punch"));
});

test("Weapon Master takes two fingers", async (phone) => {
  await phone.load();
  await phone.tap("WeaponMaster");
  await phone.tap("Normal");
  await phone.reach("games/weapon_master/weapon_master.tscn");
  const start = await phone.ask('node("Hero").position.x');
  await holdBoth(phone, "weapon_master", button("hero_right"), button("hero_jump"));
  assert.ok((await phone.ask('node("Hero").position.x')) > start, "the hero ran");
});

test("Artillery takes a drag, and two fingers", async (phone) => {
  await phone.load();
  await phone.tap("Artillery");
  await phone.tap("TwoPlayers");
  await phone.reach("games/artillery/artillery.tscn");
  await phone.frames(30);
  await phone.pressAt(0, 400, 250);
  await phone.slideTo(0, 440, 210);
  await phone.lift(0);
  await phone.until('node("PowerMeter").power > 65');
  await holdBoth(phone, "artillery", button("tank_drive_right"), button("tank_fire"));
  await phone.until('node("ArtilleryMatch").turn == 1');
});

test("a lost focus, a hidden tab and an upright phone each pause", async (phone) => {
  const resume = async () => {
    await phone.until(PAUSED);
    await phone.tap("Resume");
    await phone.until(`not ${PAUSED}`);
  };
  await phone.load();
  await openGarden(phone);
  await phone.run("document.body.appendChild(document.createElement('iframe')).contentWindow.focus()");
  await phone.run("document.querySelector('iframe').remove()");
  await resume();

  // A browser that is driven shows every tab, so this is the one event that is made up.
  for (const hidden of [true, false]) {
    await phone.run(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
    assert.equal(await phone.ask("AudioServer.is_bus_mute(0)"), hidden);
  }
  await resume();

  assert.equal(await phone.run("turn.checkVisibility()"), false);
  await phone.page.setViewportSize({ width: SIDEWAYS.height, height: SIDEWAYS.width });
  await phone.untilPage("turn.checkVisibility()");
  await phone.shot("upright");
  await phone.page.setViewportSize(SIDEWAYS);
  await phone.untilPage("!turn.checkVisibility()");
  await phone.frames(5);
  await phone.shot("paused");
  await resume();
});

// The engine's writes queue behind a transaction that never ends, as they do on a slow phone.
const STALL_STORAGE = `new Promise((stalled) => {
  indexedDB.open("/userfs").onsuccess = (opened) => {
    const store = opened.target.result.transaction("FILE_DATA", "readwrite").objectStore("FILE_DATA");
    const again = () => { store.count().onsuccess = again; };
    again();
    stalled();
  };
})`;

async function saveEverything(phone) {
  await beginCareer(phone, "Ida Stone");
  await phone.ask('Arcade.submit_score("garden", 70, "")');
  await phone.ask('Arcade.go("res://arcade/settings/settings_panel.tscn", {})');
  await phone.tap("MusicVolume", 0.25);
  return phone.ask('Settings.value("music_volume")');
}

async function checkEverything(phone, volume) {
  await phone.load();
  assert.ok(volume < 0.5, "the slider moved");
  assert.equal(await phone.ask('Settings.value("music_volume")'), volume);
  assert.equal(await phone.ask('node("Garden").get_node("%Best").text'), "Best 70");
  await phone.tap("Ring");
  await phone.reach("games/ring/ring.tscn");
  await phone.until('control("Continue")');
  assert.equal(await phone.ask('control("Name").text'), "Ida Stone");
}

test("saves survive a reload that comes before the browser has stored them", async (phone) => {
  await phone.load();
  await phone.run(STALL_STORAGE);
  const volume = await saveEverything(phone);
  await checkEverything(phone, volume);
  // By now the engine has stored them, and they need the journal no more.
  await phone.frames(30);
  await phone.run("localStorage.clear()");
  await checkEverything(phone, volume);
});

function refuseStorage() {
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  IDBFactory.prototype.open = refuse;
  Object.defineProperty(window, "localStorage", { get: refuse });
}

test(
  "a browser that refuses storage is reported, and the arcade plays on",
  async (phone) => {
    await phone.load();
    await phone.until('"refuses to store" in question()');
    await phone.shot("no_storage");
    await phone.tap("OK");
    await beginCareer(phone, "Ida Stone");
    await phone.until('control("Go")');
    assert.equal(await phone.ask("question()"), "");
  },
  { beforeLoad: refuseStorage },
);

test("storage that is full is reported", async (phone) => {
  const origin = new URL(process.env.ARCADE_SITE).origin;
  await phone.tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await phone.load();
  await phone.ask('Arcade.submit_score("garden", 70, "")');
  await phone.until('"refuses to store" in question()');
});

const IS_NOTICE_STORED = `new Promise((answer) => {
  indexedDB.open("/userfs").onsuccess = (opened) => {
    const keys = opened.target.result.transaction("FILE_DATA").objectStore("FILE_DATA").getAllKeys();
    keys.onsuccess = () => answer(keys.result.some((path) => path.endsWith("told_of_frame")));
  };
})`;
const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1";

test(
  "Safari in another site's frame is told once that it forgets saves",
  async (phone) => {
    await phone.load();
    assert.equal(await phone.ask("question()"), "", "on a page of its own");
    await phone.loadInFrame();
    await phone.until('"inside another site" in question()');
    await phone.shot("safari_frame");
    await phone.tap("OK");
    await phone.untilPage(IS_NOTICE_STORED);
    await phone.loadInFrame();
    assert.equal(await phone.ask("question()"), "", "at the second visit");
  },
  { userAgent: SAFARI },
);

test("Chromium in another site's frame is told nothing", async (phone) => {
  await phone.loadInFrame();
  assert.equal(await phone.ask("question()"), "");
});

test(
  "a Russian browser gets the arcade in Russian",
  async (phone) => {
    await phone.load();
    assert.equal(await phone.ask('tr("Settings")'), "Настройки");
    await beginCareer(phone, "Жанна Dvořák");
    await phone.until('control("Go")');
    await phone.shot("russian");
  },
  { locale: "ru-RU" },
);

test("a second tab waits for the first, whose saves it would undo", async (phone) => {
  await phone.load();
  const second = await Phone.inTabOf(phone.profile);
  await second.visit();
  await second.untilPage("message.textContent.includes('another tab')");
  await phone.page.close();
  await second.reach("arcade/title.tscn");
});

test("a download that fails is reported", async (phone) => {
  await phone.page.route("**/*.pck", (route) => route.fulfill({ status: 404 }));
  await phone.visit();
  await phone.untilPage("message.textContent.includes('could not start')");
});

test("a missing engine script is reported, with advice and a way to try again", async (phone) => {
  await phone.page.route("**/index.js", (route) => route.fulfill({ status: 404 }));
  await phone.visit();
  await phone.untilPage("message.textContent.includes('Check your connection')");
  await phone.page.unroute("**/index.js");
  await phone.page.tap("#retry");
  await phone.reach("arcade/title.tscn");
});

const browser = await launch(["--autoplay-policy=document-user-activation-required"]);
const chosen = tests.filter(({ name }) => name.includes(process.argv[2] ?? ""));
let failed = 0;
for (const { name, play, options } of chosen) {
  const phone = await Phone.create(browser, options);
  try {
    await play(phone);
    const alarms = phone.log.filter((line) => /ERROR:|WARNING:|\[panic/.test(line));
    assert.deepEqual(alarms.filter((line) => !TEMPLATE_DEFECT.test(line)), []);
  } catch (error) {
    failed += 1;
    console.log(`FAIL ${name}: ${error.message}\n${phone.log.slice(-10).join("\n")}`);
    if (!phone.page.isClosed()) await phone.shot(`failure_${failed}`);
  }
  await phone.profile.close();
}
await browser.close();
console.log(`done: ${chosen.length - failed} passed, ${failed} failed`);
