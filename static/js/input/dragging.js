// Carrying a piece, in place of taps. One with data-piece=KEY goes to any target with data-drag=KEY,
// and one with data-loose anywhere at all. It belongs to the first finger that moves it.
import { live } from "./controls.js";

const GRAB_PX = 14; // any less is a tap that slid
const SLACK = 0.75; // of a target's size, from its middle: small hands let go early

const carriers = new Map(); // the grip that has each piece

const isOver = (element, x, y) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
};

// The piece under a new press, also where a target lies over it.
export function grab({ target, clientX: x, clientY: y }) {
  const piece =
    target.closest("[data-loose]") ?? live("[data-piece]").find((each) => isOver(each, x, y));
  if (!piece) return undefined;
  const box = piece.getBoundingClientRect();
  const hold = [(x - box.x) / box.width, (y - box.y) / box.height];
  return { piece, hold, start: [x, y], at: [x, y] };
}

const isCarrying = (grip) => grip !== undefined && carriers.get(grip.piece) === grip;
export const isAnothers = (grip) => carriers.has(grip?.piece) && !isCarrying(grip);

export function carry(grip, { clientX: x, clientY: y }) {
  grip.at = [x, y];
  const moved = Math.hypot(x - grip.start[0], y - grip.start[1]) > GRAB_PX;
  if (moved && !carriers.has(grip.piece)) {
    carriers.set(grip.piece, grip);
    grip.piece.dataset.held = "";
    keepUp(grip);
  }
}

// A redraw, or a turn of the tablet, may move the piece while the finger keeps still.
function keepUp(grip) {
  if (!isCarrying(grip)) return;
  follow(grip);
  requestAnimationFrame(() => keepUp(grip));
}

// It is shifted by a transform, which needs no layout, in front of the one that Python gave it.
function follow(grip) {
  const { piece, hold, at } = grip;
  if (piece.style.transform !== grip.shifted) {
    [grip.own, grip.shift] = [piece.style.transform, [0, 0]];
  }
  const { x, y, width, height } = piece.getBoundingClientRect();
  const [across, down] = grip.shift;
  grip.shift = [across + at[0] - x - hold[0] * width, down + at[1] - y - hold[1] * height];
  piece.style.transform = `translate(${grip.shift[0]}px, ${grip.shift[1]}px) ${grip.own}`;
  grip.shifted = piece.style.transform;
}

// Puts a carried piece back. Gives where its middle was, and the target that it was over, if any.
export function drop(grip) {
  if (!isCarrying(grip)) return undefined;
  follow(grip);
  const { piece, at, own } = grip;
  const { x, y, width, height } = piece.getBoundingClientRect();
  carriers.delete(piece);
  piece.style.transform = own;
  const target = targetAt(piece, ...at); // it is back before it is let go, so it does not glide
  delete piece.dataset.held;
  return { piece, middle: [x + width / 2, y + height / 2], target };
}

function targetAt(piece, x, y) {
  const near = live("[data-drag]")
    .filter((target) => target.dataset.drag === piece.dataset.piece)
    .map((target) => {
      const box = target.getBoundingClientRect();
      const away = Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2);
      return { target, away: away / box.width };
    });
  return near.filter(({ away }) => away <= SLACK).sort((a, b) => a.away - b.away)[0]?.target;
}
