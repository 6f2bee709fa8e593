const MOST_KEPT = 50_000;
const LONGEST_KEPT = 500;

/** Keeps a pure function's answers, because a forecast or a large import asks about the same few texts many times. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    let answer = answers.get(text);
    if (answer !== undefined) return answer;
    answer = work(text);
    if (answers.size >= MOST_KEPT) answers.clear();
    if (text.length <= LONGEST_KEPT) answers.set(text, answer);
    return answer;
  };
}
