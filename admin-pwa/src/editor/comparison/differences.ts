import { diffArrays } from 'diff';

export interface Run {
  /** Where it starts in its text. */
  start: number;
  text: string;
  isDifferent: boolean;
}

/** How much unchanged text is kept on each side of a difference. */
const context = 90;

function shortened(text: string): string {
  if (text.length < context * 3) return text;
  const start = text.slice(0, context).replace(/\s\S*$/, '');
  const end = text.slice(-context).replace(/^\S*\s/, '');
  return `${start} … ${end}`;
}

/** Splits at spaces, because the library's `diffWords` knows only Latin letters. */
function words(text: string): string[] {
  return text.match(/\S+|\s+/g) ?? [];
}

/**
 * Splits both texts into runs, marking the words that differ and shortening long equal stretches.
 */
export function differences(first: string, second: string): [Run[], Run[]] {
  const parts = diffArrays(words(first), words(second), { maxEditLength: 2000 }) ?? [
    { value: [first], added: false, removed: true },
    { value: [second], added: true, removed: false },
  ];

  function runsOf(other: 'added' | 'removed'): Run[] {
    const runs: Run[] = [];
    let start = 0;
    for (const part of parts.filter((candidate) => !candidate[other])) {
      const text = part.value.join('');
      const last = runs.at(-1);
      // A lone space between two marked words is marked with them.
      const isDifferent =
        part.added || part.removed || (text === ' ' && last?.isDifferent === true);
      if (last?.isDifferent === isDifferent) last.text += text;
      else runs.push({ start, text, isDifferent });
      start += text.length;
    }
    return runs.map((run) => (run.isDifferent ? run : { ...run, text: shortened(run.text) }));
  }
  return [runsOf('added'), runsOf('removed')];
}
