import { adminPath } from '@joinery/shared/routes/admin-paths';
import { v7 as newId } from 'uuid';
import { editorQuery, openedFromList } from '../../editor/form-address.ts';
import { navigate } from '../../ui/router.tsx';

export const quotationsAddress = `${adminPath}/quotations`;

/** Where a revision is read, printed and sent. */
export function viewAddress(id: string): string {
  return `${quotationsAddress}?view=${id}`;
}

/** Opens the form of an enquiry's new quotation, or of a quotation's next revision. */
export function startQuotation(subject: string): void {
  const query = editorQuery({ id: newId(), isNew: true, subject });
  navigate(`${quotationsAddress}?${query}`, { state: openedFromList });
}
