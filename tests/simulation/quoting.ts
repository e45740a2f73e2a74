// Three people revise, send and withdraw one quotation, under the same faults. Every line that
// anyone writes is unique, so a line names its save.
import assert from 'node:assert/strict';
import { stateOf } from '@joinery/shared/sales/quotations/revisions';
import { newToken } from '@joinery/shared/text/hexadecimal';
import * as fc from 'fast-check';
import { saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { enquiries, products, quotations } from './cast.ts';
import { listed } from './edits.ts';
import { choose, faults } from './faults.ts';
import { createWorld } from './world.ts';

const newLines = (world) => [{ description: world.newText(), quantity: 1000, unit: '', price: 1 }];
const textOf = ({ lines }) => lines?.[0].description;

/** Saves the values that `change` gives for one of the revisions that the device shows. */
const editing = (isOffered, change) => async (world, device, number) => {
  const base = choose((await listed(device, quotations)).filter(isOffered), number);
  if (!base) return undefined;
  const values = change(world);
  const form = { table: quotations, id: base.id, isNew: false, base, values: {} };
  await saveForm(device.store, form, { title: base.id, values });
  return { ...base, ...values };
};

const isDraft = ({ sent_at }) => !sent_at;

/** Each resolves to the revision as the person saved it, if they saved one. */
const steps = {
  async revise(world, device, number) {
    const from = choose(await listed(device, quotations), number);
    const values = {
      enquiry_id: from.enquiry_id,
      reference: from.reference,
      revision: from.revision + 1,
      token: newToken(),
      language: 'en',
      currency: 'BHD',
      lines: newLines(world),
    };
    const form = { table: quotations, id: world.newId(), isNew: true, base: {}, values: {} };
    await saveForm(device.store, form, { title: form.id, values });
    return values;
  },
  edit: editing(isDraft, (world) => ({ lines: newLines(world) })),
  send: editing(isDraft, () => ({ sent_at: new Date().toISOString() })),
  withdraw: editing(
    ({ sent_at, withdrawn_at, answer }) => sent_at && !withdrawn_at && !answer,
    () => ({ withdrawn_at: new Date().toISOString() }),
  ),
  async accept({ server }) {
    await server.query(
      `update public.quotations t set answer = 'accepted' where private.quotation_state(t) = 'sent'`,
    );
  },
};

const frequent = ['edit', 'send', 'connect', 'deliver'];
const stepNames = [
  ...Object.keys(steps),
  ...frequent,
  ...frequent,
  'lose reply',
  'duplicate',
  'stray arrives',
  'crash',
];

export const quotingScenarios = fc.noBias(
  fc.array(fc.tuple(fc.constantFrom(...stepNames), fc.nat(2), fc.nat(255)), {
    minLength: 40,
    maxLength: 40,
  }),
);

/** `frozen` holds each sent revision as it was first seen. */
async function checkFrozen(server, frozen) {
  const sent = (await server.rows(quotations)).filter((row) => !isDraft(row));
  const offers = new Map(sent.map((row) => [row.id, { ...row, withdrawn_at: null, answer: null }]));
  for (const [id, offer] of frozen)
    assert.deepEqual(offers.get(id), offer, 'A sent revision changed');
  for (const [id, offer] of offers) frozen.set(id, offer);
}

async function checkNothingLost(world, saves) {
  const logged = await world.server.query(
    `select data from sync.log where table_name = 'quotations'`,
  );
  const questions = (await Promise.all(world.devices.map(world.questions))).flat();
  const kept = [
    ...logged.map(({ data }) => data),
    ...questions
      .flatMap(({ held }) => held.flatMap(({ operations }) => operations))
      .map(({ base, values }) => ({ ...base, ...values })),
  ];
  for (const save of saves) {
    const isKept = kept.some(
      (row) => textOf(row) === textOf(save) && (isDraft(save) || row.sent_at),
    );
    assert(isKept, `${textOf(save)} was lost, or was not sent as its sender saw it`);
  }
}

async function checkStates(server) {
  const rows = await server.query(
    'select to_jsonb(t) as data, private.quotation_state(t) as state from public.quotations t',
  );
  const all = rows.map(({ data }) => data);
  for (const { data, state } of rows) assert.equal(stateOf(data, all, '2026-01-01'), state);
  assert(rows.filter(({ state }) => state === 'sent').length <= 1, 'Two revisions are open');
  const [{ status }] = await server.rows(enquiries);
  const isWon = all.some(({ answer }) => answer);
  assert.equal(status, isWon ? 'won' : all.every(isDraft) ? 'new' : 'quoted');
}

export async function playQuoting(server, scenario) {
  await using world = await createWorld(server, products, () => {});
  await faults['guarded rows arrive'](world);
  await server.query(
    `insert into public.quotations (enquiry_id, lines)
     select id, $1::text::jsonb from public.${enquiries}`,
    [JSON.stringify(newLines(world))],
  );
  await world.setRole(world.devices[2], 'sales');
  for (const device of world.devices) await world.connect(device);

  const saves = [];
  const frozen = new Map();
  for (const [name, deviceNumber, number] of scenario) {
    const device = world.devices[deviceNumber];
    if (name in faults) {
      await faults[name](world, device, number);
    } else {
      const saved = await steps[name](world, device, number).catch((error) => {
        if (!device.isDead()) throw error;
      });
      if (saved) saves.push(saved);
      device.engine.wake();
    }
    await world.settle(device);
    await checkFrozen(server, frozen);
  }
  await world.heal();
  await checkFrozen(server, frozen);
  await checkNothingLost(world, saves);
  await checkStates(server);
}
