/** The reply of an OpenAI-compatible `POST /chat/completions`. */
export function completion(content, { finish_reason = 'stop', refusal = null } = {}) {
  const choice = { index: 0, finish_reason, message: { role: 'assistant', content, refusal } };
  return Response.json({ id: 'chatcmpl-1', object: 'chat.completion', choices: [choice] });
}

export const saying = (text) => completion(JSON.stringify({ text }));
