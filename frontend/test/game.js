import Matter from "matter-js";

const { Bodies, Body, Composite, Engine, Events, Query, Runner, Vector } = Matter;

export const DISPLAY_RATES = [60, 120, 144];

/** Seeded draws. `spread` is even on a log scale, so that small balls come up as often as large ones. */
export function draws(seed) {
  let state = seed;
  const between = (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
  return {
    between,
    spread: (low, high) => low * (high / low) ** between(0, 1),
    pick: (options) => options[Math.floor(between(0, options.length))],
  };
}

/** A velocity in Matter's unit, pixels in a sixtieth of a second. */
export function velocity(pixelsASecond, angle) {
  return Vector.rotate({ x: pixelsASecond / 60, y: 0 }, angle);
}

/** Gives the runner the frames of a display. It has no budget of real time, so a busy computer changes nothing. */
export function play(engine, runner, hertz, seconds) {
  runner.maxUpdates ??= Math.ceil(runner.maxFrameTime / runner.delta);
  runner.maxFrameTime = Number.POSITIVE_INFINITY;
  for (let frame = 0; frame < hertz * seconds; frame++) {
    Runner.tick(runner, engine, (runner.timeLastTick ?? 0) + 1000 / hertz);
  }
}

function crosses(from, to, a, b) {
  const side = (p, q, point) => Vector.cross3(p, q, point) > 0;
  return side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
}

/** A ball of radius 3 to 40 px. Every other one is fired at the fastest speed that the lessons promise to stop. */
function drawShot(draw, index) {
  return {
    radius: draw.spread(3, 40),
    speed: index % 2 ? 3000 : draw.between(300, 3000),
    density: draw.spread(0.0001, 0.01),
    restitution: draw.pick([0, 0.5, 0.9]),
    hertz: draw.pick(DISPLAY_RATES),
  };
}

/** Fires balls at either side of a wall, up to 60° from head on, and lists those that get through. */
export function shotsThrough(wall, line, createRunner, draw, count) {
  return Array.from({ length: count }, (_, index) => {
    const shot = drawShot(draw, index);
    const i = Math.floor(draw.between(0.1, 0.9) * line.length);
    const angle = Vector.angle(line[i - 1], line[i]) + (draw.pick([-1, 1]) * Math.PI) / 2 + draw.between(-1.05, 1.05);
    const back = Vector.rotate({ x: 2 * shot.radius + draw.between(20, 50), y: 0 }, angle);
    return { ...shot, angle, from: Vector.sub(line[i], back), seconds: 0.1 + 100 / shot.speed };
  })
    .filter(({ from, radius }) => Query.collides(Bodies.circle(from.x, from.y, radius), [wall]).length === 0)
    .filter((shot) => getsThrough(wall, line, createRunner(), shot));
}

/** Drops balls from the top of the canvas, between x = 200 and 600, and lists those that get through. */
export function dropsThrough(wall, line, createRunner, draw, count) {
  return Array.from({ length: count }, (_, index) => {
    const from = { x: draw.between(200, 600), y: 0 };
    return { ...drawShot(draw, index), from, speed: 0, angle: 0, seconds: 1.3 };
  }).filter((drop) => getsThrough(wall, line, createRunner(), drop));
}

/** Whether the centre of a ball ever crosses the line along the middle of a wall. */
function getsThrough(wall, line, runner, { from, radius, speed, angle, hertz, seconds, ...material }) {
  const engine = Engine.create();
  const ball = Bodies.circle(from.x, from.y, radius, { frictionAir: 0, ...material });
  Body.setVelocity(ball, velocity(speed, angle));
  Composite.add(engine.world, [wall, ball]);
  let before = from;
  let through = false;
  Events.on(engine, "afterUpdate", () => {
    for (let i = 1; i < line.length; i++) through ||= crosses(before, ball.position, line[i - 1], line[i]);
    before = Vector.clone(ball.position);
  });
  play(engine, runner, hertz, seconds);
  return through;
}

/** Steps in ms: the default runner's, one for each frame of a fast display, and those that walls and rails need. */
export const STEPS = [1000 / 60, 1000 / 120, 1000 / 144, 1];

export function advance(engine, step, seconds) {
  for (let i = 0; i < Math.round((1000 * seconds) / step); i++) Engine.update(engine, step);
}

/** A ball or a box, 6 to 80 px long, at any angle. */
export function drawBody(draw, { x, y }) {
  const radius = draw.spread(3, 40);
  const options = { frictionAir: 0, density: draw.spread(0.0005, 0.005), angle: draw.between(0, 2 * Math.PI) };
  return draw.pick([true, false])
    ? Bodies.circle(x, y, radius, options)
    : Bodies.rectangle(x, y, 2 * radius, Math.max(6, 2 * radius * draw.between(0.15, 1)), options);
}
