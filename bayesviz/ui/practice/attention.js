// After each action, puts the keyboard where the next one starts, and the reply where it can be seen and heard.

const find = (name, inside = "") => document.querySelector(`.st-key-practice-${name} ${inside}`);
const FOCUS = {
  question: () => Object.assign(find("question"), { tabIndex: -1 }),
  answer: () => find("answer", "input"),
  next: () => find("next", "button"),
};

export default function ({ data: { target, turn, query }, parentElement }) {
  // A bare or faulty address is replaced: if Python wrote it, Back would return there and be sent forward again.
  const behind = location.pathname.endsWith("/practice") && location.search !== `?${query}`;
  if (behind) history.replaceState(history.state, "", `?${query}`);
  find("said")?.setAttribute("aria-live", "polite");
  const isNew = parentElement.turn !== undefined && parentElement.turn !== turn;
  parentElement.turn = turn;
  if (!isNew) return;
  requestAnimationFrame(() => {
    FOCUS[target]?.()?.focus({ preventScroll: true });
    if (target === "question") find("desk").scrollIntoView({ block: "start" });
    else find("said")?.scrollIntoView({ block: "nearest" });
  });
}
