/** Where the column's own name would not do. */
const labels: Record<string, string> = {
  blog_id: 'Post',
  business_hours_json: 'Business hours',
  category_id: 'Category',
  category_image_url: 'Image',
  category_slug: 'Slug',
  content: 'Short content',
  content_value: 'Text',
  faq: 'FAQ',
  image_alt: 'Secondary image description',
  is_draft: 'Draft',
  is_read: 'Read',
  map_url: 'Map',
  position: 'Order',
  seo_block_first: 'Topics, first column',
  seo_block_second: 'Topics, second column',
  seo_block_tags: 'Topics, tags',
  seo_block_title: 'Topics heading',
  seo_canonical_url: 'Canonical address',
  seo_image_alt: 'Description of the picture in link previews',
  whatsapp_phone: 'WhatsApp number',
};

export function fieldLabel(column: string): string {
  const words = column.replace(/_url$/, '').replaceAll('_', ' ').replace(/^seo/, 'SEO');
  return labels[column] ?? words.charAt(0).toUpperCase() + words.slice(1);
}
