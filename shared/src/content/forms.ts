import { z } from 'zod';
import { optionalSlug, optionalText, requiredText, seoFields } from './form-fields.ts';

export const productCategoryForm = z.object({
  category_name: requiredText('Category name', 200),
  category_slug: optionalSlug,
  product_name: optionalText('Product name', 200),
  category_image_url: optionalText('Image address', 2000),
  alt_text: optionalText('Alt text', 500),
  ...seoFields,
});
