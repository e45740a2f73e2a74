// Lingui's own compiler is 6 kB of the admin's first screen. This one reads ICU syntax, except for
// date skeletons ("::yMMMd"). A test checks that the two agree on every message in every catalogue.
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

/** In ICU, an apostrophe before a brace or "#" starts a quotation, and two make one apostrophe. */
const quotation = /''|'([{}#](?:[^']|'')*)'(?!')/y;
const argumentStart = /\{\s*(\w+)\s*(?:,\s*(\w+)\s*)?([,}])/y;
const offsetStart = /\s*offset\s*:\s*(\d+)/y;
const styleToEnd = /\s*([^{}]*?)\s*\}/y;
const caseStart = /\s*=?([^\s{}]+)\s*\{/y;
const argumentEnd = /\s*\}/y;
const plainText = /.[^{}#']*/sy;

/**
 * Takes a valid message. `npm run check` finds those that are not. Each turn of a loop consumes at
 * least one character, so it ends whatever it is given.
 */
export function compile(message: string): CompiledMessage {
  let position = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = position;
    const match = pattern.exec(message);
    if (match) position = pattern.lastIndex;
    return match;
  }

  function readCases(isInPlural: boolean): Record<string, CompiledMessage> {
    const offset = take(offsetStart)?.[1];
    const cases: Record<string, CompiledMessage> = {};
    // Lingui keeps the offset among the cases, though its types do not say so.
    if (offset) Object.assign(cases, { offset: Number(offset) });
    for (let start; (start = take(caseStart)); take(argumentEnd))
      cases[start[1] ?? ''] = readTokens(isInPlural, '}');
    take(argumentEnd);
    return cases;
  }

  function readTokens(isInPlural: boolean, end?: string): CompiledMessage {
    const tokens: CompiledMessage = [];
    let text = '';
    function add(token?: CompiledMessage[number]): void {
      tokens.push(...(text ? [text] : []), ...(token ? [token] : []));
      text = '';
    }
    while (position < message.length && message[position] !== end) {
      const [, name, type, next] = take(argumentStart) ?? [];
      if (name && type && next === ',')
        add([
          name,
          type,
          /plural|select/.test(type)
            ? readCases(isInPlural || type !== 'select')
            : (take(styleToEnd)?.[1] ?? ''),
        ]);
      else if (name) add(type ? [name, type] : [name]);
      else if (isInPlural && take(/#/y)) add('#');
      else {
        const quoted = take(quotation);
        text += quoted
          ? (quoted[1] ?? quoted[0]).replaceAll("''", "'")
          : (take(plainText)?.[0] ?? '');
      }
    }
    add();
    return tokens;
  }

  return readTokens(false);
}

/** The wordings of a plural or a select, by key. Any other argument has none. */
export function casesOf(format: unknown): [key: string, wording: CompiledMessage][] {
  const entries = typeof format === 'object' && format ? Object.entries(format) : [];
  return entries.filter(([, wording]) => Array.isArray(wording));
}
