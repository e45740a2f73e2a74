import { parentLink } from '@joinery/shared/content/links';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import {
  detailsTables,
  fieldsFor,
  sourceDigest,
  type Subject,
  type SubjectTable,
} from '@joinery/shared/review/suggestions';
import { z } from 'zod';
import type { Context, Handler } from '../runtime/context.ts';
import { forAdministrators } from '../runtime/for-administrators.ts';
import { refusal } from '../runtime/http.ts';
import { withStatus } from '../runtime/with-status.ts';
import { Unanswered } from './ask-model.ts';
import { writeText } from './write-text.ts';

const { subject_table, field: fieldSchema } = rowSchemas.content_suggestions.shape;
const requestSchema = z.object({ table: subject_table, id: z.guid(), field: fieldSchema });

async function readSubject(
  table: SubjectTable,
  id: string,
  { service }: Context,
): Promise<Subject | undefined> {
  const { data: row } = await service
    .from(table)
    .select()
    .eq('id', id)
    .maybeSingle()
    .throwOnError();
  const details =
    table === 'blogs'
      ? undefined
      : await service
          .from(detailsTables[table])
          .select()
          .eq(parentLink(detailsTables[table])?.column ?? '', id)
          .maybeSingle()
          .throwOnError();
  return row ? { table, row, details: details?.data ?? undefined } : undefined;
}

const suggest = forAdministrators(requestSchema, async ({ table, id, field }, context) => {
  const { service, settings } = context;
  if (!settings.AI_API_URL || !settings.AI_MODEL)
    return refusal(
      503,
      context.i18n.t(
        'AI suggestions are off. For whoever runs the server: set AI_API_URL, AI_API_KEY and AI_MODEL.',
      ),
    );
  if (!fieldsFor(table).includes(field))
    return refusal(400, context.i18n.t('{table} has no {field}', { table, field }));
  const subject = await readSubject(table, id, context);
  if (!subject)
    return refusal(
      404,
      context.i18n.t('It is not on the server. If it is new, wait until it has synced.'),
    );

  const request = { perHour: settings.AI_REQUESTS };
  const { data: isAllowed } = await service
    .rpc('use_suggestion_allowance', { request })
    .throwOnError();
  if (isAllowed !== true)
    return refusal(
      429,
      context.i18n.t('The limit is {perHour} suggestions an hour. Please try later.', {
        perHour: request.perHour,
      }),
    );

  try {
    const suggestion = {
      subject_table: table,
      subject_id: id,
      field,
      suggested_text: await writeText(subject, field, context),
      model: settings.AI_MODEL,
      source_digest: sourceDigest(subject, field),
    };
    const { data } = await service
      .from('content_suggestions')
      .insert(suggestion)
      .select()
      .single()
      .throwOnError();
    return Response.json({ success: true, suggestion: data });
  } catch (error) {
    if (error instanceof Unanswered) return refusal(502, error.message);
    throw error;
  }
});

export const suggestContent: Handler = withStatus(['AI_API_URL', 'AI_MODEL'], suggest);
