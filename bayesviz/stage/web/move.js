// Plays a picture's own move, by running the input `moved` from 0 to 1.

const MOVE_MS = 2400;
let moveRequest = 0;

/**
 * @param {{ set: (values: Record<string, unknown>) => void }} stage
 * @param {number} [duration] in milliseconds
 */
export function playMove(stage, duration = MOVE_MS) {
  cancelAnimationFrame(moveRequest);
  const began = performance.now();
  const frame = () => {
    const time = Math.min((performance.now() - began) / duration, 1);
    stage.set({ moved: time * time * (3 - 2 * time) });
    if (time < 1) moveRequest = requestAnimationFrame(frame);
  };
  frame();
}
