// Sends one prompt to an OpenAI-compatible chat endpoint.
import { parseJsonObject } from '@joinery/shared/content/stored-json';
import { z } from 'zod';
import type { Context } from '../runtime/context.ts';
import { readBody } from '../runtime/http.ts';

/** The model gave no usable answer. The message is shown to the owner. */
export class Unanswered extends Error {}

interface Message {
  role: 'system' | 'user';
  content: string;
}

const replyLimit = 200_000;
const faultSchema = z.object({ error: z.object({ message: z.string() }) });
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});
const replySchema = z.object({ choices: z.tuple([choice], z.unknown()) });

async function post(
  messages: Message[],
  { settings, fetch, i18n }: Context,
): Promise<{ status: number; reply: unknown }> {
  const {
    AI_API_URL: url = '',
    AI_API_KEY: key,
    AI_MODEL: model,
    AI_TIMEOUT_SECONDS: seconds,
  } = settings;
  const signal = AbortSignal.timeout(seconds * 1000);
  try {
    const response = await fetch(`${url.replace(/\/chat\/completions$/, '')}/chat/completions`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify({ model, messages }),
      signal,
    });
    const body = await readBody(response, replyLimit);
    return {
      status: response.status,
      reply: await new Response(body).json().catch(() => undefined),
    };
  } catch {
    throw new Unanswered(
      signal.aborted
        ? i18n.t('The model did not answer within {seconds} s.', { seconds })
        : i18n.t('The model could not be reached.'),
    );
  }
}

async function askModel(messages: Message[], context: Context): Promise<string> {
  const { status, reply } = await post(messages, context);
  if (status === 401)
    throw new Unanswered(
      context.i18n.t(
        'The model’s service refused us. For whoever runs the server: it did not accept AI_API_KEY.',
      ),
    );
  if (status >= 300) {
    const said = faultSchema.safeParse(reply).data?.error.message.slice(0, 300) ?? '';
    throw new Unanswered(
      context.i18n.t('The model’s service answered {status}. {said}', { status, said }).trim(),
    );
  }
  const [first] = replySchema.safeParse(reply).data?.choices ?? [];
  if (!first)
    throw new Unanswered(
      context.i18n.t('The model’s service did not answer as a chat endpoint does.'),
    );
  const { message, finish_reason: ending } = first;
  if (message.refusal || ending === 'content_filter')
    throw new Unanswered(context.i18n.t('The model declined to write this.'));
  if (ending === 'length')
    throw new Unanswered(context.i18n.t('The model’s answer was cut short.'));
  return message.content ?? '';
}

/** For instructions that ask for `{"text": ...}`. Returns that value, if the answer has one. */
export async function askForText(
  instructions: string,
  given: string,
  context: Context,
): Promise<unknown> {
  const answer = await askModel(
    [
      { role: 'system', content: instructions },
      { role: 'user', content: given },
    ],
    context,
  );
  // Many models put a code fence or a sentence round the JSON.
  return parseJsonObject(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1))?.['text'];
}
