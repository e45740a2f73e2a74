import type { Drawing } from '../../drawings/kit/sheet.ts';

export interface Post {
  title: string;
  slug: string;
  date: string;
  /** Also the description in search results: at most 160 characters. */
  excerpt: string;
  keywords: string;
  /** The slug of the product whose quote button ends the post. */
  product?: string;
  drawing: Drawing;
  html: string;
}
