/** The marks that can open and close one quotation. Arabic keyboards give either of a pair first. */
const families = ['"“”„', '«»', "'‘’"];
const apostrophe = /(?<=\p{L})['’](?=\p{L})/gu;

/** Whether each mark inside opens a quotation before another closes one. */
function isNested(inner: string, marks: string): boolean {
  const first = new RegExp(`(.?)[${marks}]`, 'su').exec(inner.replace(apostrophe, ''));
  return first === null || /^[\s(:]?$/.test(first[1] ?? '');
}

/** Takes off marks that enclose the whole text. Those in `"Quick" and "tidy"` do not, and stay. */
export function withoutQuoteMarks(typed: string): string {
  const text = typed.trim();
  for (const marks of families) {
    const whole = new RegExp(`^[${marks}](.*)[${marks}]([.!؟]?)$`, 'su');
    const [, inner = '', stop = ''] = whole.exec(text) ?? [];
    if (inner.trim() !== '' && isNested(inner, marks)) return inner.trim() + stop;
  }
  return text;
}
