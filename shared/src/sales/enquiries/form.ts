// What the contact form, its script and its function must agree on.

/** No person sees this field, so whatever fills it in is probably a program. */
export const honeypotField = 'website';
export const filesField = 'attachments';

export const detailLabels = {
  quantity: 'Quantity',
  size: 'Size',
  load: 'Load',
  delivery_city: 'Delivery city',
  fire_rating: 'Fire rating',
  door_count: 'Number of doors',
};

/** Each has optional questions of its own. */
export type Trade = 'shipping' | 'doors';

export function formAnchor(trade?: Trade): string {
  return trade ? `enquiry-${trade}` : 'enquiry';
}

export function subjectFor(product: string | null): string {
  return product ? `Quote request: ${product}` : 'Quote request';
}
