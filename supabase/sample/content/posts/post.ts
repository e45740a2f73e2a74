import type { Drawing } from '../../drawings/kit/sheet.ts';

interface PostWords {
  title: string;
  /** Also the description in search results: at most 160 characters. */
  excerpt: string;
  keywords: string;
  html: string;
}

export interface Post extends PostWords {
  slug: string;
  date: string;
  /** The slug of the product whose quote button ends the post. */
  product?: string;
  drawing: Drawing;
  arabic: PostWords;
}
