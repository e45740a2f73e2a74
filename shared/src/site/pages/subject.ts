/** What a page is about. Its related jobs, reviews and downloads are found by this. */
export type Subject =
  | { kind: 'product' | 'service' | 'project'; id: string }
  /** A trade page or an added page, by its name in `pages`. */
  | { kind: 'page'; name: string };
