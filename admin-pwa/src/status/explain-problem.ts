import { slugTakenMessage } from '@joinery/shared/content/form-fields';
import type { OutboxEntry } from '../store/database.ts';

const uniqueViolation = '23505';
const foreignKeyViolation = '23503';

function fieldName(column: string): string {
  return column.replace(/_url$/, '').replaceAll('_', ' ').replace('seo', 'SEO');
}

function theirChange(field: string, theirs: unknown): string {
  const name = fieldName(field);
  if (theirs === null) return `Someone else cleared its ${name}.`;
  if (field.endsWith('_url') || typeof theirs !== 'string')
    return `Someone else changed its ${name}.`;
  return `Someone else changed its ${name} to “${theirs}”.`;
}

/** Why a change was not applied, in the owner's words. */
export function explainProblem({ problem }: OutboxEntry): string[] {
  if (!problem) return [];
  if (problem.status === 'conflict') {
    return problem.conflicts.map(({ field, theirs }) =>
      field === undefined ? 'Someone else deleted it.' : theirChange(field, theirs),
    );
  }
  if (problem.code === uniqueViolation && problem.constraint?.includes('slug')) {
    return [slugTakenMessage];
  }
  if (problem.code === foreignKeyViolation) return ['What it belongs to has been deleted.'];
  return [problem.message];
}
