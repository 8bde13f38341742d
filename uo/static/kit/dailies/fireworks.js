/** Fireworks on a night sky. Each frame follows from the time alone, so a still is one frame. */

const STARS = 70;
const SPARKS = 56;
const ROUNDS = 2;
const LAUNCH_GAP_SECONDS = 0.3;
const CLIMB_SECONDS = 0.6;
const BURN_SECONDS = 1.7;
const TRAIL_SECONDS = 0.22;
/** How far into its burst the last round is held, for good. */
const FULL_BLOOM_SECONDS = 0.55;

/**
 * @typedef {object} Rocket Places are in CSS pixels.
 * @property {string} colour
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} burstsAt
 * @property {number} lasts The age at which it stops.
 */

/**
 * @param {number} low
 * @param {number} high
 */
const between = (low, high) => low + Math.random() * (high - low);

/**
 * Send up each colour once a round, spread across the sky that the card leaves open.
 * @param {string[]} colours
 * @param {number} width
 * @param {number} height
 * @returns {Rocket[]}
 */
function planRockets(colours, width, height) {
  const lowest = width > height ? 0.7 : 0.26;
  const goldenStep = (Math.sqrt(5) - 1) / 2;
  return Array.from({ length: colours.length * ROUNDS }, (_, number) => ({
    colour: colours[number % colours.length],
    x: width * (0.06 + 0.88 * ((number * goldenStep) % 1)),
    y: height * between(0.07, lowest),
    radius: Math.min(width, height) * between(0.13, 0.22),
    burstsAt: CLIMB_SECONDS + number * LAUNCH_GAP_SECONDS,
    lasts: number < colours.length * (ROUNDS - 1) ? BURN_SECONDS : FULL_BLOOM_SECONDS,
  }));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Rocket} rocket
 * @param {number} age Seconds since its burst, so negative while it climbs.
 * @param {number} ground
 */
function drawRocket(pen, { colour, x, y, radius }, age, ground) {
  pen.strokeStyle = colour;
  pen.globalAlpha = age < 0 ? 0.6 : 1 - (age / BURN_SECONDS) ** 2;
  pen.beginPath();
  if (age < 0) {
    const height = y + (ground - y) * (age / CLIMB_SECONDS) ** 2;
    pen.moveTo(x, height);
    pen.lineTo(x, height - age * 60);
  }
  for (let spark = 0; age > 0 && spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const reach = radius * [1, 0.55, 0.85, 0.3][spark % 4];
    /** @type {(time: number) => [number, number]} Air slows a spark, and it sinks. */
    const placeAt = (time) => {
      const distance = reach * (1 - Math.exp(-3.5 * time));
      const fall = radius * 0.2 * time ** 2;
      return [x + distance * Math.cos(angle), y + distance * Math.sin(angle) + fall];
    };
    pen.moveTo(...placeAt(Math.max(0, age - TRAIL_SECONDS)));
    pen.lineTo(...placeAt(age));
  }
  pen.stroke();
}

/**
 * Play the display once. Under reduced motion, only its last frame is drawn.
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} colours
 */
export function launchFireworks(canvas, colours) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { lineWidth: 2, lineCap: "round", fillStyle: "white" });

  const rockets = planRockets(colours, width, height);
  const stars = Array.from({ length: STARS }, () => [between(0, width), between(0, height)]);
  const end = Math.max(...rockets.map(({ burstsAt, lasts }) => burstsAt + lasts));
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const start = performance.now();

  function drawFrame() {
    const time = isStill ? end : (performance.now() - start) / 1000;
    pen.clearRect(0, 0, width, height);
    pen.globalAlpha = 0.5;
    for (const [x, y] of stars) pen.fillRect(x, y, 1.5, 1.5);
    for (const rocket of rockets) {
      const age = Math.min(time - rocket.burstsAt, rocket.lasts);
      if (age > -CLIMB_SECONDS && age < BURN_SECONDS) drawRocket(pen, rocket, age, height);
    }
    const isShown = canvas.clientWidth > 0;
    if (time < end && isShown) requestAnimationFrame(drawFrame);
  }
  drawFrame();
}
