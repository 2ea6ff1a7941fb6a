// How wide text is, in the typeface of the pictures.

const MOST_REMEMBERED = 5000;
const LETTER = /\p{RI}{2}|[^](?:\p{M}|\p{EMod}|\u200d[^])*/gu;
const measured = new Map();
let ruler;
let typeface = '"Source Sans", Arial, sans-serif';

// Forgets the widths so far, and returns the typeface that was in use.
export function useTypeface(next = typeface) {
  const last = typeface;
  typeface = next;
  ruler = undefined;
  measured.clear();
  return last;
}

export function breadth(text, size) {
  if (!measured.has(text)) {
    if (measured.size > MOST_REMEMBERED) measured.clear();
    ruler ??= Object.assign(document.createElement("canvas").getContext("2d"), { font: `600 16px ${typeface}` });
    measured.set(text, ruler.measureText(text).width / 16);
  }
  return measured.get(text) * size;
}

export function clip(text, size, room) {
  if (breadth(text, size) <= room + 0.01) return text;
  const letters = text.match(LETTER) ?? [];
  const cut = (length) => letters.slice(0, length).join("").trimEnd() + "…";
  let [fits, tooLong] = [0, letters.length];
  while (tooLong - fits > 1) {
    const length = (fits + tooLong) >> 1;
    if (breadth(cut(length), size) <= room) fits = length;
    else tooLong = length;
  }
  return fits ? cut(fits) : "";
}
