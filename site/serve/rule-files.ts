// Reads the part of Cloudflare Pages' `_headers` and `_redirects` formats that we write.

export interface RedirectRule {
  to: string;
  /** 200 serves the target under the address that was asked for. */
  status: number;
}

/** A pattern is a path, which may end in `*`. */
function matches(pattern: string, path: string): boolean {
  return pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
}

/** By the address or pattern that each rule starts from. The first rule for one wins. */
export function parseRedirects(text: string): Map<string, RedirectRule> {
  const rules = new Map<string, RedirectRule>();
  for (const line of text.split('\n')) {
    const [from, to, status] = line.split(' ');
    if (from && to && !rules.has(from)) rules.set(from, { to, status: Number(status) });
  }
  return rules;
}

export function parseHeaders(text: string): (path: string) => Record<string, string> {
  const rules = text.split(/\n(?=\/)/).map((block) => {
    const [pattern = '', ...lines] = block.trim().split('\n');
    // A "!" line drops a header that its rule then sets again. Here a later rule wins anyway.
    const headers = lines.flatMap((line): [string, string][] => {
      const [, name, value = ''] = /^\s*([\w-]+):(.*)$/.exec(line) ?? [];
      return name ? [[name.toLowerCase(), value.trim()]] : [];
    });
    return { pattern, headers };
  });
  return (path) =>
    Object.fromEntries(
      rules.flatMap(({ pattern, headers }) => (matches(pattern, path) ? headers : [])),
    );
}
