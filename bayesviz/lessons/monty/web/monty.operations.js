// The twin of game.py.
import { seededNumbers } from "../../../live/web/draws.js";
import { whole } from "../../../live/web/exact.js";
import { OPERATIONS } from "../../../live/web/operations.js";

const DOORS = [1, 2, 3];
const [STAYING_WINS, SWITCHING_WINS, CAR_SHOWN] = [0, 1, 2];
const doorOf = (/** @type {number} */ number) => DOORS[Math.floor(number * DOORS.length)];

/**
 * The car's door, the door that is opened, and whether the host opened it at random.
 * @param {Float64Array} numbers
 * @param {number} pick
 * @param {number} atRandom
 */
function play([forCar, forHost, forDoor], pick, atRandom) {
  const [car, guessed] = [doorOf(forCar), forHost < atRandom];
  const allowed = DOORS.filter((door) => door !== pick && (guessed || door !== car));
  return [car, allowed[Math.floor(forDoor * allowed.length)], Number(guessed)];
}

/**
 * The places of the games that end that way.
 * @param {number[]} given
 */
function placesEnding([seed, games, atRandom, ending]) {
  const numbers = seededNumbers(seed, 4 * games);
  return Array.from({ length: games }, (_, place) => place).filter((place) => {
    const pick = doorOf(numbers[4 * place]);
    const [car, opened] = play(numbers.subarray(4 * place + 1), pick, atRandom);
    return ending === (car === opened ? CAR_SHOWN : car === pick ? STAYING_WINS : SWITCHING_WINS);
  });
}

/** @type {Record<string, (...given: unknown[]) => unknown>} */
const GAME_OPERATIONS = {
  in_one_game(...given) {
    const [seed, pick, atRandom, part] = given.map(Number);
    return whole(play(seededNumbers(seed, 3), pick, atRandom)[part]);
  },
  games_ending: (...given) => whole(placesEnding(given.map(Number)).length),
  games_as_dots(...given) {
    const [x, y, pitch, across] = given.slice(4).map(Number);
    const dots = placesEnding(given.map(Number)).map((place) => {
      const [left, down] = [x + pitch * (place % across), y + pitch * (Math.floor(place / across) + 0.5)];
      return OPERATIONS.join("M", left, ",", down, "H", left + pitch * 0.8);
    });
    return `M0,0${dots.join("")}`;
  },
};

Object.assign(OPERATIONS, GAME_OPERATIONS);
