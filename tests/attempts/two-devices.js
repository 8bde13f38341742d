// Two devices play one puzzle with the kit's own Session and Attempt, against a real server, over a
// network that delays, drops and repeats. Each has a save key of its own in the kit's storage.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";

const KIT = "../../uo/static/kit";
const CELLS = 400;
const realFetch = fetch;
const sender = new AsyncLocalStorage();

/** A board that is never solved. Each move fills a new cell, so a lost one shows. */
const game = {
  blank: () => Array(CELLS).fill(0),
  answerOf: () => [],
  check: () => "unsolved",
  deduction: () => null,
};

async function loadKit({ url, user, token }) {
  globalThis.location = { href: url };
  globalThis.document = {
    documentElement: { dataset: { user } },
    querySelector: () => ({ getAttribute: () => token }),
  };
  const paths = ["attempts/attempt.js", "play/session.js", "records/saves.js", "stream.js"];
  return Object.assign({}, ...(await Promise.all(paths.map((path) => import(`${KIT}/${path}`)))));
}

class Network {
  waiting = [];
  /** Requests that have been answered, and may yet arrive again. */
  echoes = [];
  stale = 0;

  constructor(cookie) {
    this.cookie = cookie;
    globalThis.fetch = (url, options) =>
      sender.getStore().isOffline
        ? Promise.reject(new TypeError("offline"))
        : new Promise((resolve, reject) => this.waiting.push({ url, options, resolve, reject }));
  }

  async arrive({ url, options: { method, body, headers } }) {
    const reply = await realFetch(url, { method, body, headers: { ...headers, ...this.cookie } });
    assert.ok([200, 409].includes(reply.status), `${method} got ${reply.status}`);
    if (reply.status === 409) this.stale++;
    const json = await reply.json();
    return { status: reply.status, json: async () => json };
  }

  async settle(place, fate) {
    const [request] = this.waiting.splice(place, 1);
    if (!request) return;
    this.echoes.push(request);
    const reply = fate === "lost on the way" ? null : await this.arrive(request);
    if (fate === "answered") request.resolve(reply);
    else request.reject(new TypeError(fate));
  }

  async drain() {
    for (await setImmediate(); this.waiting.length > 0; await setImmediate()) {
      await this.settle(0, "answered");
    }
  }
}

class Device {
  isOffline = false;

  constructor(kit, key, puzzle) {
    Object.assign(this, { kit, key, puzzle });
    this.openPage();
  }

  openPage() {
    const session = new this.kit.Session(game, { puzzle: {}, answer: [] }, this.key);
    this.session = session;
    this.attempt = new this.kit.Attempt(this.key, this.puzzle);
    this.attempt.addEventListener("news", () => session.catchUp());
  }

  sync(mayBeBehind) {
    sender.run(this, () => this.attempt.sync(mayBeBehind));
  }

  get figures() {
    return [this.session.timer.milliseconds, this.session.hints];
  }
}

const filled = (state) => state.flatMap((value, cell) => (value ? [cell] : []));

async function interleave(kit, network, code, steps) {
  const stream = new kit.Stream(code);
  const pick = (items) => items[stream.int(items.length)];
  const puzzle = { slug: "hashi", name: { size: 7, difficulty: null, engine: 1, code }, day: null };
  const devices = ["phone", "laptop"].map((name) => new Device(kit, `${name}:${code}`, puzzle));
  const [played, undone, passedOver] = [[], new Set(), new Set()];
  let choices = 0;
  network.echoes = [];

  function choose({ attempt, session }) {
    const theirs = attempt.rival;
    if (!theirs) return;
    session.catchUp();
    const side = pick(["mine", "theirs"]);
    const [kept, other] = side === "mine" ? [session, theirs] : [theirs, session];
    const [board, checkpoint] = [kept.state, other.state];
    attempt.choose(side, theirs);
    assert.deepEqual([session.state, session.played.checkpoint], [board, checkpoint]);
    for (const cell of filled(checkpoint)) if (!board[cell]) passedOver.add(cell);
    choices++;
  }

  function move(device) {
    const cell = played.length;
    device.session.timer.milliseconds += 1 + stream.int(5000);
    assert.equal(device.session.play([[cell, 1]]).length, 1);
    played.push(cell);
    device.sync();
  }

  const settle = (fate) => () => network.settle(stream.int(network.waiting.length || 1), fate);
  const often = (times, event) => Array(times).fill(event);
  const events = [
    ...often(5, move),
    ...often(9, settle("answered")),
    settle("lost on the way"),
    settle("answer lost"),
    () => network.echoes.length > 0 && network.arrive(pick(network.echoes)),
    ...often(2, choose),
    ...often(2, (device) => device.sync(true)),
    (device) => device.openPage(),
    (device) => Object.assign(device, { isOffline: stream.int(3) === 0 }),
    ({ session }) => session.undo().map(([cell]) => undone.add(cell)),
    ({ session }) => session.setCheckpoint(),
    ({ session }) =>
      session.takeHint({ text: `${played.length}`, reasons: [], targets: [], changes: [] }),
  ];

  const most = [0, 0];
  async function watching(happening) {
    const before = devices.map((device) => device.figures);
    await happening();
    await setImmediate();
    for (const [which, { figures }] of devices.entries()) {
      for (const [place, figure] of figures.entries()) {
        assert.ok(figure >= before[which][place], `${code}: time or hints went down`);
        most[place] = Math.max(most[place], figure);
      }
    }
  }
  for (let step = 0; step < steps; step++) await watching(() => pick(events)(pick(devices)));

  await network.drain();
  for (const device of [...devices, ...devices, ...devices]) {
    device.isOffline = false;
    await watching(async () => {
      choose(device);
      device.sync(true);
      await network.drain();
    });
  }

  const [phone, laptop] = devices.map(({ key }) => kit.loadSave(key));
  const lost = played.filter((cell) => !phone.state[cell] && !undone.has(cell));
  assert.deepEqual(
    lost.filter((cell) => !passedOver.has(cell)),
    [],
    `${code}: moves were lost`,
  );
  for (const part of ["state", "log", "undos", "checkpoint"]) {
    assert.deepEqual(phone[part], laptop[part], `${code}: the devices differ in ${part}`);
  }
  for (const save of [phone, laptop]) {
    assert.deepEqual([save.milliseconds, save.hints, save.isSent], [...most, true], code);
  }
  const replayed = game.blank();
  for (const [place, [time, cell, value]] of phone.log.entries()) {
    assert.ok(time >= (phone.log[place - 1]?.[0] ?? 0), `${code}: the log's clock went back`);
    replayed[cell] = value;
  }
  assert.deepEqual(replayed, phone.state, `${code}: the log does not replay`);
  return choices;
}

/** Play each code's interleaving, and count the choices and the stale saves that came up. */
export async function interleavings(site, codes, steps) {
  const kit = await loadKit(site);
  const network = new Network({ Cookie: `session=${site.cookie}` });
  let choices = 0;
  for (const code of codes) choices += await interleave(kit, network, code, steps);
  return { choices, stale: network.stale };
}
