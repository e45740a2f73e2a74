import type { ProductDrawings } from '../../drawings/products/product-drawings.ts';
import type { Article } from '../article.ts';
import type { constructionDetails } from '../construction-details.ts';

export interface Product extends Article {
  slug: string;
  category: string;
  name: string;
  /** For search results: at most 160 characters. */
  summary: string;
  drawings: ProductDrawings;
  alternativeCaption: string;
  detail: keyof typeof constructionDetails;
  kinds: string[];
  materials: string[];
  tags: string[];
  /** Where its tile comes on the home page, if it has one. */
  homePosition?: number;
}
