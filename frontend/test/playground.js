import { readdirSync, readFileSync } from "node:fs";
import { Script } from "node:vm";
import Matter from "matter-js";
import decomp from "poly-decomp";

const LESSONS = new URL("../../lessons/", import.meta.url);
const FRAME = 1000 / 60;

function fences(markdown, info) {
  return Array.from(markdown.matchAll(new RegExp(`^\`\`\`${info}\n(.*?)^\`\`\`$`, "gms")), (match) => match[1]);
}

/** A step's solution shows two `js` fences: the lines to take out, and those to put in their place. */
function mend(code, step) {
  const solution = step.match(/^::: solution\n(.*?)^:::$/ms);
  if (!solution) return undefined;
  const [from, to, ...more] = fences(solution[1], "js");
  if (!to || more.length > 0) throw new Error("a playground's solution needs two js fences");
  const around = code.split(from);
  if (around.length !== 2) throw new Error(`the playground has these lines ${around.length - 1} times:\n${from}`);
  return around.join(to);
}

/** Every playground of the built-in lessons, with its code as given and as its own solution mends it. */
export const PLAYGROUNDS = readdirSync(LESSONS)
  .filter((file) => file.endsWith(".md"))
  .flatMap((file) =>
    readFileSync(new URL(file, LESSONS), "utf8")
      .split(/^(?=## )/m)
      .flatMap((step) =>
        fences(step, "playground").map((given) => ({
          name: `${file.replace(/\.md$/, "")}/${step.match(/^## .*\{#(.+)\}/)?.[1]}`,
          given,
          mended: mend(given, step),
          checks: fences(step, "playground checks")[0],
        })),
      ),
  );

export function playgroundOf(lesson) {
  return PLAYGROUNDS.find(({ name }) => name === `${lesson}/your-game`);
}

/** What the mended playground of a lesson declares, as a student would take it home. */
export function mendedListing(lesson) {
  return start(playgroundOf(lesson).mended).names;
}

/** A canvas context that paints nothing, but keeps a list of the calls made to it. */
function recordingContext(calls) {
  return new Proxy(
    {},
    {
      get: (settings, name) => settings[name] ?? ((...values) => calls.push([name, ...values])),
    },
  );
}

/** Runs a playground with the real Matter.js, on a stand-in canvas and a clock that only `play` moves. */
export function start(code) {
  const listeners = { window: [], canvas: [] };
  const timers = new Map();
  const results = [];
  const painted = [];
  const context = recordingContext(painted);
  let waiting = [];
  let now = 0;
  let lastId = 0;

  const requestAnimationFrame = (callback) => waiting.push(callback);
  const everyFrame = (callback) =>
    requestAnimationFrame((time) => {
      everyFrame(callback);
      callback(time);
    });
  const schedule = (repeats) => (callback, delay) => {
    timers.set(++lastId, { callback, delay, repeats, due: now + delay });
    return lastId;
  };
  const listen = (target) => (type, listener) => listeners[target].push({ type, listener });
  const send = (target, type, event) => {
    for (const entry of listeners[target]) if (entry.type === type) entry.listener({ preventDefault() {}, ...event });
  };

  function runRunner(runner, engine) {
    // No budget of real time, so a busy computer changes nothing.
    runner.maxUpdates ??= Math.ceil(runner.maxFrameTime / runner.delta);
    runner.maxFrameTime = Number.POSITIVE_INFINITY;
    everyFrame((time) => Matter.Runner.tick(runner, engine, time));
    return runner;
  }

  function check(title, judge) {
    try {
      results.push({ title, outcome: judge() });
    } catch (error) {
      results.push({ title, outcome: error.message });
    }
  }

  const globals = {
    Matter: {
      ...Matter,
      Runner: { ...Matter.Runner, run: runRunner },
      Render: { ...Matter.Render, run: (render) => everyFrame((time) => Matter.Render.world(render, time)) },
    },
    decomp,
    canvas: { width: 800, height: 600, style: {}, getContext: () => context, addEventListener: listen("canvas") },
    addEventListener: listen("window"),
    requestAnimationFrame,
    setTimeout: schedule(false),
    setInterval: schedule(true),
    clearTimeout: (id) => timers.delete(id),
    clearInterval: (id) => timers.delete(id),
    check,
  };
  // Throws unless the code is a classic script.
  new Script(code);
  // Not in a context of its own: Matter.js merges only those options that are plain objects of its own realm.
  const evaluate = new Function(...Object.keys(globals), `${code}\nreturn (source) => eval(source);`)(
    ...Object.values(globals),
  );

  return {
    /** The code's top-level functions, classes and variables. */
    names: new Proxy({}, { get: (_, name) => evaluate(name) }),
    /** The calls that painted the latest frame. */
    painted,
    key: (type, code) => send("window", type, { code, key: code, repeat: false }),
    pointer: (type, offsetX, offsetY, pointerId = 1) => send("canvas", type, { offsetX, offsetY, pointerId }),
    /** Each check's title, and its outcome: true, or the reason why not. */
    judge(checks) {
      evaluate(checks);
      return results.splice(0);
    },
    play(seconds) {
      for (let frame = 0; frame < Math.round(60 * seconds); frame++) {
        now += FRAME;
        painted.length = 0;
        for (const [id, timer] of [...timers].filter(([, { due }]) => due <= now)) {
          if (timer.repeats) timer.due += timer.delay;
          else timers.delete(id);
          timer.callback();
        }
        const callbacks = waiting;
        waiting = [];
        for (const callback of callbacks) callback(now);
      }
    },
  };
}
