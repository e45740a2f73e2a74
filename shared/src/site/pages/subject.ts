/** What a page is about. Its related jobs, reviews and downloads are found by this. */
export type Subject =
  | { kind: 'product' | 'service' | 'project'; id: string }
  /** A trade page or an added page, by its name in `pages`. */
  | { kind: 'page'; name: string };

/** A row's id, or a page's name. */
export function keyOf(subject: Subject): string {
  return subject.kind === 'page' ? subject.name : subject.id;
}

/** What is remembered of a subject is kept under this. With no subject, it is about the whole site. */
export function subjectKey(subject?: Subject): string {
  return subject ? `${subject.kind} ${keyOf(subject)}` : '';
}
