import { writersOf } from '@joinery/shared/content/roles';
import { parentLink } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import {
  detailsTables,
  fieldsFor,
  isSubject,
  sourceDigest,
  type Subject,
  type SubjectTable,
} from '@joinery/shared/review/suggestions';
import {
  asSuggested,
  englishDigest,
  englishOf,
  translatable,
} from '@joinery/shared/review/translation-suggestions';
import { z } from 'zod';
import type { Context, Handler } from '../runtime/context.ts';
import { forAdministrators } from '../runtime/for-administrators.ts';
import { refusal } from '../runtime/http.ts';
import { withStatus } from '../runtime/with-status.ts';
import { Unanswered } from './ask-model.ts';
import { longestEnglish, translateText } from './translate-text.ts';
import { writeText } from './write-text.ts';

const requestSchema = z.object({
  table: z.string().max(63),
  id: z.guid(),
  field: z.string().max(63),
});

/** What the model is to be asked, and the digest of what it will be given. */
interface Task {
  digest: string;
  write: () => Promise<string>;
}

async function readRow(
  table: string,
  column: string,
  id: string,
  { service }: Context,
): Promise<Fields | undefined> {
  const { data } = await service.from(table).select().eq(column, id).maybeSingle().throwOnError();
  return data ?? undefined;
}

async function readSubject(
  table: SubjectTable,
  id: string,
  context: Context,
): Promise<Subject | undefined> {
  const row = await readRow(table, 'id', id, context);
  if (table === 'blogs') return row && { table, row, details: undefined };
  const link = parentLink(detailsTables[table])?.column ?? '';
  return row && { table, row, details: await readRow(detailsTables[table], link, id, context) };
}

async function taskFor(
  { table, id, field }: z.infer<typeof requestSchema>,
  context: Context,
): Promise<Task | Response> {
  const { i18n } = context;
  const absent = i18n.t('It is not on the server. If it is new, wait until it has synced.');
  const target = translatable(table, field);
  if (target) {
    const row = await readRow(table, 'id', id, context);
    if (!row) return refusal(404, absent);
    const english = englishOf(target, row);
    const { length } = asSuggested(target, english);
    if (Object.keys(english).length === 0)
      return refusal(
        400,
        i18n.t(
          'The server has no English to translate here. If it is new, wait until it has synced.',
        ),
      );
    if (length > longestEnglish)
      return refusal(
        413,
        i18n.t(
          'The model translates at most {limit, number} characters, and this has {length, number}.',
          {
            limit: longestEnglish,
            length,
          },
        ),
      );
    return {
      digest: englishDigest(target, row),
      write: () => translateText(target, english, context),
    };
  }

  const written = isSubject(table) && fieldsFor(table).find((one) => one === field);
  if (!written) return refusal(400, i18n.t('{table} has no {field}', { table, field }));
  const subject = await readSubject(table, id, context);
  if (!subject) return refusal(404, absent);
  return {
    digest: sourceDigest(subject, written),
    write: () => writeText(subject, written, context),
  };
}

const suggest = forAdministrators(
  requestSchema,
  async ({ table, id, field }, context) => {
    const { service, settings } = context;
    if (!settings.AI_API_URL || !settings.AI_MODEL)
      return refusal(
        503,
        context.i18n.t(
          'AI suggestions are off. For whoever runs the server: set AI_API_URL, AI_API_KEY and AI_MODEL.',
        ),
      );
    const task = await taskFor({ table, id, field }, context);
    if (task instanceof Response) return task;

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
        suggested_text: await task.write(),
        model: settings.AI_MODEL,
        source_digest: task.digest,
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
  },
  writersOf.review,
);

export const suggestContent: Handler = withStatus(['AI_API_URL', 'AI_MODEL'], suggest);
