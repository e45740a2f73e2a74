// What brought a visitor to the site. The site's script imports this, so it must stay small.

/** What an advertisement or a campaign adds to a link's query. */
export const linkTags = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_term',
  'utm_content',
  'utm_id',
  'gclid',
] as const;

export const originKeys = ['landing_page', 'referrer_host', ...linkTags] as const;
export type Origin = Partial<Record<(typeof originKeys)[number], string>>;

/** In characters, for each value. A longer one is cut. */
const originLimit = 200;

/** Keeps only the known values that are text, each as one line within the limit. */
export function originOf({ origin }: { origin?: unknown }): Origin {
  const given = new Map(Object.entries(origin ?? {}));
  return Object.fromEntries(
    originKeys.flatMap((key) => {
      const value: unknown = given.get(key);
      if (typeof value !== 'string') return [];
      // The second pattern also drops half of a character that the cut has split.
      const text = value
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, originLimit)
        .replace(/[\p{Cc}\p{Cs}\u202a-\u202e]/gu, '');
      return text ? [[key, text]] : [];
    }),
  );
}

export function tagsIn(query: string): Origin {
  const values = new URLSearchParams(query);
  return originOf({ origin: Object.fromEntries(linkTags.map((tag) => [tag, values.get(tag)])) });
}

export function campaignOf({ utm_campaign, utm_id }: Origin): string | undefined {
  return utm_campaign ?? utm_id;
}

/** An address's host, as one name with or without `www`. Undefined if it is not an address. */
export function hostOf(address: string): string | undefined {
  try {
    return new URL(address).hostname.replace(/^www\./, '');
  } catch {
    return undefined;
  }
}
