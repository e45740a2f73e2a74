import type { ProductDrawings } from '../../drawings/products/product-drawings.ts';
import type { Article } from '../article.ts';
import type { constructionDetails } from '../construction-details.ts';

interface ProductWords extends Article {
  category: string;
  name: string;
  /** For search results: at most 160 characters. */
  summary: string;
  alternativeCaption: string;
  kinds: string[];
  materials: string[];
  tags: string[];
}

export interface Product extends ProductWords {
  slug: string;
  drawings: ProductDrawings;
  detail: keyof typeof constructionDetails;
  /** Where its tile comes on the home page, if it has one. */
  homePosition?: number;
  arabic: ProductWords;
}
