// The scenes of TickBenchmark in Matter.js. Prints the microseconds of a tick for each, as JSON.
import Matter from "matter-js";

const { Bodies, Body, Composite, Constraint, Engine, Events } = Matter;
const [ticks, seconds] = process.argv.slice(2).map(Number);
const STEPS_IN_A_TICK = 4;
const PIXELS_IN_A_METRE = 100;

const px = (metres) => metres * PIXELS_IN_A_METRE;
const ball = (x, y, radius) => Bodies.circle(px(x), -px(y), px(radius));

/** The lower half of a circle of radius 3 m about (4, 4). Matter.js has no edges, so each segment is a thin box. */
function bowl() {
  const step = Math.PI / 40;
  return Array.from({ length: 40 }, (_, index) => {
    const angle = (index + 0.5) * step;
    const [x, y] = [4 - 3.1 * Math.cos(angle), 4 - 3.1 * Math.sin(angle)];
    return Bodies.rectangle(px(x), -px(y), px(3.2 * step), px(0.2), { isStatic: true, angle: Math.PI / 2 - angle });
  });
}

const scenes = {
  bowl: () => [...bowl(), ball(1.5, 3.5, 0.2)],

  /** It has no gear joint either, so the follower's spin is overwritten: less work than Pinion does. */
  gears(engine) {
    const [driver, follower] = [ball(2, 2, 0.5), ball(3.5, 2, 1)];
    for (const gear of [driver, follower]) gear.collisionFilter.group = -1;
    Events.on(engine, "beforeUpdate", () => {
      Body.setAngularVelocity(driver, 2 / 60);
      Body.setAngularVelocity(follower, -Body.getAngularVelocity(driver) / 2);
    });
    const axle = (gear) => Constraint.create({ pointA: { ...gear.position }, bodyB: gear, length: 0 });
    return [driver, follower, axle(driver), axle(follower)];
  },

  /** Nor a weld, so each is two pins. */
  welds() {
    const options = { collisionFilter: { group: -1 } };
    const boxes = [0, 1, 2, 3, 4].map((index) =>
      Bodies.rectangle(px(1 + index / 2), -px(3), px(0.5), px(0.2), { ...options, isStatic: index === 0 }),
    );
    const pins = boxes.slice(1).flatMap((box, index) =>
      [-0.1, 0.1].map((y) =>
        Constraint.create({
          bodyA: boxes[index],
          pointA: { x: px(0.25), y: px(y) },
          bodyB: box,
          pointB: { x: -px(0.25), y: px(y) },
          length: 0,
        }),
      ),
    );
    return [...boxes, ...pins];
  },

  crowd: () => [
    ...bowl(),
    ...Array.from({ length: 50 }, (_, index) =>
      ball(2.2 + 0.4 * (index % 10), 2.5 + 0.4 * Math.floor(index / 10), 0.15),
    ),
  ],
};

function microsecondsForATick(build) {
  let runs = 0;
  let spent = 0;
  for (; spent < seconds * 1000; runs++) {
    const engine = Engine.create({ gravity: { y: 0.981 } });
    Composite.add(engine.world, build(engine));
    const began = performance.now();
    for (let step = 0; step < ticks * STEPS_IN_A_TICK; step++) Engine.update(engine, 1000 / 60 / STEPS_IN_A_TICK);
    spent += performance.now() - began;
    if (engine.world.bodies.some((body) => !(body.position.y < 0))) throw new Error("a body fell out of its scene");
  }
  return (1000 * spent) / (runs * ticks);
}

const results = {};
for (const [name, build] of Object.entries(scenes)) {
  microsecondsForATick(build); // Warms up the compiler.
  results[name] = microsecondsForATick(build);
}
console.log(JSON.stringify(results));
