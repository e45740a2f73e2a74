import { slugTakenMessage } from '@joinery/shared/content/form-fields';
import { i18n } from '@joinery/shared/i18n/i18n';
import { insufficientPrivilege } from '@joinery/shared/sync/protocol';
import { refusalWords } from '../../data/backend/refusal-words.ts';
import type { OutboxEntry } from '../../data/store/database.ts';
import { permissionDenied } from '../status/summary.ts';

const uniqueViolation = '23505';
const timedOut = '57014';

/** Why the server would not take a change, in the owner's words. */
export function explainRefusal({ problem, operations }: OutboxEntry): string | undefined {
  if (problem?.status !== 'refused') return undefined;
  if (problem.constraint === 'redirects_loop_check')
    return i18n.t('With another redirect, this one would lead round in a circle.');
  if (problem.constraint?.endsWith('_end_after_start'))
    return i18n.t('With a change made elsewhere, this would end before it starts.');
  if (problem.code === insufficientPrivilege) return permissionDenied(operations[0]?.table);
  if (problem.code === timedOut)
    return i18n.t(
      'This change took the server too long. Try again later, or discard it and make it in smaller steps.',
    );
  if (problem.code !== uniqueViolation) return refusalWords(problem.code, problem.message);
  return problem.constraint?.includes('slug')
    ? slugTakenMessage
    : i18n.t('The website already has one of these, and there can be only one.');
}
