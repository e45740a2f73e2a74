import type { Enquiry } from './enquiry.ts';

/** It is not won, lost or spam. */
export function isOpen({ status }: Enquiry): boolean {
  return ['new', 'contacted', 'quoted'].includes(status);
}

/** Overdue counts as due. `today` is Bahrain's date. */
export function isDue(enquiry: Enquiry, today: string): boolean {
  return isOpen(enquiry) && (enquiry.follow_up_on ?? '9') <= today;
}
