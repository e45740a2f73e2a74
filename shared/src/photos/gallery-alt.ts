import { firstText } from '../text/stored-text.ts';

/** What Bulk Upload stores for a photo that has neither alt text nor a caption. */
export function defaultAlt(number: number): string {
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- stored as content, and recognised below
  return `Gallery image ${number}`;
}

/** The owner's words for a gallery's photo: its alt text, or else its caption. */
export function photoDescription(photo: Record<string, unknown>): string | undefined {
  const alt = firstText(photo['alt_text'])?.replace(/^Gallery image \d+$/, '');
  return firstText(alt, photo['caption']);
}
