import { casesOf, compile } from '@joinery/shared/i18n/compile';
import type { I18n } from '@joinery/shared/i18n/i18n';

type Compiled = ReturnType<typeof compile>;

const [isolate, endIsolate] = ['\u2068', '\u2069'];

/**
 * Gives each value its own direction, as `<bdi>` does. Otherwise a phone number, an address or
 * "60-minute door" would be reordered by the Arabic round it. A slash goes with the name after it.
 */
function withValuesIsolated(tokens: Compiled): Compiled {
  const result: Compiled = [];
  for (const token of tokens) {
    const last = result.at(-1);
    if (typeof token === 'string') result.push(token);
    else if (token[1]) result.push([token[0], token[1], withCasesIsolated(token[2])]);
    else if (typeof last === 'string' && last.endsWith('/'))
      result.splice(-1, 1, `${last.slice(0, -1)}${isolate}/`, token, endIsolate);
    else result.push(isolate, token, endIsolate);
  }
  return result;
}

function withCasesIsolated(format: unknown): unknown {
  if (typeof format !== 'object') return format;
  const cases = casesOf(format).map(([key, wording]) => [key, withValuesIsolated(wording)]);
  return { ...format, ...Object.fromEntries(cases) };
}

export function isolateValues(i18n: I18n): void {
  const compiled = new Map<string, Compiled>();
  i18n.setMessagesCompiler((message) => {
    const result = compiled.get(message) ?? withValuesIsolated(compile(message));
    compiled.set(message, result);
    return result;
  });
}
