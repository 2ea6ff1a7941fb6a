// The twin of draw/direction.py.

const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u200f\\u202a-\\u202e\\u2067]";
const RIGHT_TO_LEFT_NAME = new RegExp(`${RIGHT_TO_LEFT}(?:[^A-Za-z|,:;=→“”()+×/]*${RIGHT_TO_LEFT})?…?`, "g");

/** @param {unknown} text */
export const isolated = (text) => String(text).replace(RIGHT_TO_LEFT_NAME, "\u2068$&\u2069");
