import type { Section } from '../editor/description.ts';
import { productCategories } from '../sections/catalogue/product-categories.ts';

/** The dashboard's tabs, in order. The first is the default. */
export const sections: [Section, ...Section[]] = [productCategories];
