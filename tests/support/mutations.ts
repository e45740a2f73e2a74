import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';

export const mutation = (operations, rest) => ({
  id: newId(),
  after: [],
  operations,
  ...rest,
});

/** Calls `sync_push` as a device would. */
export function pusher(client) {
  async function push(...mutations) {
    const texts = mutations.map((one) => (typeof one === 'string' ? one : JSON.stringify(one)));
    const { data } = await client
      .rpc('sync_push', { protocol, batch: { mutations: texts } })
      .throwOnError();
    return data.outcomes;
  }
  return {
    push,
    statuses: async (...mutations) => (await push(...mutations)).map(({ status }) => status),
  };
}
