// Three devices, the server and the model, and the network between them.
import assert from 'node:assert/strict';
import { tableNames } from '@joinery/shared/content/content-types';
import { readFacts } from '../../admin-pwa/src/data/store/facts.ts';
import { questionsOf } from '../../admin-pwa/src/data/store/questions.ts';
import { readTables } from '../../admin-pwa/src/data/store/rows.ts';
import { tablesOf } from './cast.ts';
import { simulatedDevice } from './device.ts';
import { createModel } from './model.ts';
import { checkAllowed, checkApprovals, checkReadable, isHidden } from './rights.ts';
import { deviceNames } from './server.ts';

const byId = (rows) => rows.toSorted((first, second) => first.id.localeCompare(second.id));

const poorLinkBytes = 2500;

/** Any one change gets through a poor link. */
function isTooMuch(changes = []) {
  return changes.length > 1 && JSON.stringify(changes).length > poorLinkBytes;
}

async function mutationsIn(request) {
  return (await request.clone().json()).batch.mutations.map((text) => JSON.parse(text));
}

/** `note` is told each thing that happens, by name. */
export async function createWorld(server, cast, note) {
  await server.clear();
  const tables = tablesOf(cast);
  const model = createModel(tables);
  const devices = deviceNames.map((name) => simulatedDevice(name, server));
  const uploaded = new Set();
  let count = 0;

  const world = {
    server,
    cast,
    tables,
    model,
    devices,
    note,
    /** Requests that their device has given up on, and that may still arrive. */
    strays: [],
    newText: () => `text-${++count}`,
    newId: () => `00000000-0000-4000-8000-${String(++count).padStart(12, '0')}`,
    questions: async ({ store }) => questionsOf(await store.outbox.toArray()),

    /** The server's part of a request. */
    async run({ device, kind, request }) {
      const isLimited = kind === 'sync_push' && device.role !== 'owner';
      const receipts = isLimited && (await server.query('select mutation_id from sync.receipts'));
      const response = await server.fetch(request.clone());
      const reply = await response.clone().json();
      if (kind === 'sync_push' && response.ok) {
        const writes = await server.takeWrites();
        if (isLimited) {
          const applied = (await mutationsIn(request)).filter(
            ({ id }, index) =>
              reply.outcomes[index]?.status === 'applied' &&
              !receipts.some(({ mutation_id }) => mutation_id === id),
          );
          checkAllowed(device, applied, writes);
        }
        checkApprovals(world, device, writes);
        if (writes.some(({ after }) => after?.to_path?.startsWith('/text-'))) note('forwarded');
        if (writes.length > 0) note(`wrote as ${device.role}`);
        model.written(device.name, writes);
        for (const { status, code, missingFiles } of reply.outcomes) {
          if (code === '42501') note(`refused as ${device.role}`);
          note(missingFiles ? 'file missing' : status);
          // Only a restore may leave a file missing. The server's check would hide a device's haste.
          for (const path of missingFiles ?? [])
            assert(uploaded.has(path), `${path} was never uploaded`);
        }
      } else if (kind === 'object' && reply.statusCode === '403') {
        note('upload refused');
      } else if (kind === 'object') {
        uploaded.add(request.url.split('/object/')[1]);
      } else if (kind === 'sync_pull' && response.ok) {
        checkReadable(device.role, reply.changes, `${device.name} was sent`);
        model.pulled(device.name);
        if (reply.reset) note('pull from zero');
        if (reply.lost.length > 0) note('sent again after a restore');
      }
      if (reply.statusCode === '409') note('file already there');
      if (response.status === 401) note('token refused');
      return response;
    },

    /** Lets the device react, and starts it again if it has died. */
    async settle(device) {
      await device.settle();
      if (!device.isDead()) {
        assert(!device.wasRefusedRoom || device.saysFull, `${device.name} hides that it is full`);
        if (device.saysFull) note(`says that it is ${device.full} full`);
        return;
      }
      note('crash');
      world.strays.push(...(await device.kill()));
      device.start();
      await device.settle();
    },

    /** Answers the device's requests until it has no more. */
    async connect(device) {
      device.letTimePass();
      for (let answered = 0; ; answered++) {
        assert(answered < 200, `${device.name} never stops making requests`);
        await world.settle(device);
        if (device.role !== 'owner') await world.checkHeld(device);
        const pending = device.requests.shift();
        if (!pending) return;
        const isCut = !(await world.carry(pending));
        if (!isCut) continue;
        note(`cut off: ${pending.kind}`);
        pending.fail();
        await world.settle(device);
        device.letTimePass();
      }
    },

    /** The role is stored with a pull's page, so from then on no row that it cannot read may be. */
    async checkHeld({ name, store }) {
      const { role = 'owner' } = await readFacts(store);
      checkReadable(role, await store.rows.toArray(), `${name} holds`);
    },

    async setRole(device, role) {
      const statement = 'update public.admins set role = $1 where user_id = $2';
      await server.query(statement, [role, device.account.id]);
      device.role = role;
    },

    /** Takes a request to the server and its reply back. Returns false if a poor link cannot. */
    async carry(pending) {
      const { device, kind, request } = pending;
      const isPoor = device.isOnPoorLink;
      const isPushing = kind === 'sync_push' && !pending.response;
      if (isPoor && isPushing && isTooMuch(await mutationsIn(request))) return false;
      const response = pending.response ?? (await world.run(pending));
      if (isPoor && isTooMuch((await response.clone().json()).changes)) return false;
      pending.answer(response);
      return true;
    },

    /** Lets everything flow, and checks the result. A poor link stays poor, and a full device nearly so. */
    async heal() {
      for (const device of devices) {
        device.dieAfter(Infinity);
        device.full &&= 'nearly';
      }
      const isFlowing = async (device) => {
        const held = new Set(
          (await world.questions(device)).flatMap((question) =>
            question.held.map(({ sequence }) => sequence),
          ),
        );
        return (await device.store.outbox.count()) > held.size;
      };
      for (const device of devices) {
        let attempts = 0;
        do {
          assert(attempts++ < 5, `${device.name} has work that neither goes nor asks anything`);
          await world.connect(device);
        } while (await isFlowing(device));
      }
      for (const device of devices) {
        await world.connect(device);
        const questions = await world.questions(device);
        model.checkNothingLost(device.name, questions);
        // A change that is open in a form waits for that form, as after a crash while it was saved.
        const inForms = (await device.store.drafts.toArray()).map(({ replaces }) => replaces);
        const isDenied = questions.some(
          ({ entry }) => entry.problem.code === '42501' && !inForms.includes(entry.sequence),
        );
        assert(
          !isDenied || device.role !== 'owner',
          `${device.name} does not send what it now may`,
        );
        const shown = await readTables(device.store, tableNames);
        const stored = await server.allRows();
        for (const [index, table] of tableNames.entries()) {
          assert.deepEqual(
            byId(shown[index]),
            isHidden(device.role, table) ? [] : byId(stored[table]),
            `${device.name} differs in ${table}`,
          );
        }
      }
    },

    async [Symbol.asyncDispose]() {
      for (const device of devices) await device.kill();
    },
  };
  return world;
}
