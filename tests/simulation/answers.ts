// A person answers one question, with any of the buttons that its card offers.
import {
  deleteAnyway,
  isPhoto,
  keepSides,
  letGo,
  movePhotos,
  restoreWithMine,
  tryAgain,
} from '../../admin-pwa/src/data/store/answers.ts';
import { canReopen, reopenParked } from '../../admin-pwa/src/data/store/drafts.ts';
import { isMove } from '../../admin-pwa/src/data/store/operations.ts';
import { disputesOf } from '../../admin-pwa/src/data/store/disputes.ts';
import { readRow } from '../../admin-pwa/src/data/store/rows.ts';
import { shapes } from './cast.ts';
import { fillIn, listed, look } from './edits.ts';
import { choose } from './faults.ts';

/** Each resolves to the operations that the person gave up, if any. */
async function buttonsOf(world, device, question) {
  const { store } = device;
  const [edit] = question.edits;
  const { table, id } = edit.operation;
  const current = await readRow(store, table, id);
  const disputes = disputesOf(edit, current);
  world.model.show(device.name, ...disputes.map(({ theirs }) => theirs));

  const giveUp = async () => {
    await letGo(store, question);
    return question.edits.flatMap(({ operation, entries }) => [
      operation,
      { ...operation, kind: 'restore' },
      // A refused change, such as a reorder, is shown and discarded whole.
      ...entries.flatMap(({ problem, operations }) =>
        problem?.status === 'refused' ? operations : [],
      ),
    ]);
  };
  const keep = (side) => async () => {
    await keepSides(
      store,
      question,
      disputes.map((dispute) => ({ ...dispute, side })),
    );
    const dropped = side === 'mine' ? [] : disputes;
    return dropped.map(({ field, mine }) => ({ id, values: { [field]: mine } }));
  };
  const reopen = async () => {
    await look(world, device, id);
    const { slug: column } = shapes[table] ?? {};
    const slug = question.kind === 'refused' && column && { [column]: world.newText() };
    await fillIn(world, device, await reopenParked(store, question), [], slug);
  };
  const deleteAgain = async () => {
    await look(world, device, id);
    const forwarding = edit.entries.at(-1).operations.find(({ values }) => values.to_path);
    const sendsTo = forwarding?.values.to_path;
    await deleteAnyway(store, question);
    world.model.saved(device.name, { kind: 'delete', id, sendsTo });
  };
  const hasForm = canReopen(question, current);
  const category = (await listed(device, world.cast.parent)).find(
    (row) => row.id !== question.gone?.id,
  );

  return {
    disputed: {
      'keep mine': keep('mine'),
      'keep theirs': keep('theirs'),
      ...(hasForm && { edit: reopen }),
    },
    refused: {
      ...(hasForm && { 'open my version': reopen }),
      'try again': () => tryAgain(store, question),
      discard: giveUp,
    },
    'deleted-here': {
      'keep it': giveUp,
      ...(current && { 'delete anyway': deleteAgain }),
    },
    'deleted-there': {
      'restore with mine': () => restoreWithMine(store, question),
      'let it go': giveUp,
      ...(category &&
        question.edits.some(isPhoto) && {
          'move photos': async () => {
            await movePhotos(store, question, { categoryId: category.id, position: 1 });
            // The photos give up their positions in the category that they leave.
            const ids = question.edits.filter(isPhoto).map(({ operation }) => operation.id);
            const held = question.held.flatMap(({ operations }) => operations);
            return held.filter((operation) => isMove(operation) && ids.includes(operation.id));
          },
        }),
    },
  }[question.kind];
}

export async function answer(world, device, number) {
  const question = choose(await world.questions(device), number >> 4);
  if (!question) return;
  // No request stays on the network for as long as it takes a person to read and answer.
  world.strays = world.strays.filter((stray) => stray.device !== device);
  const [label, press] = choose(Object.entries(await buttonsOf(world, device, question)), number);
  const unsent = (await device.store.outbox.toArray()).flatMap(({ operations }) => operations);
  world.model.answering(device.name, unsent);
  const dropped = await press();
  world.model.answered(device.name, question, Array.isArray(dropped) ? dropped : []);
  world.note(label);
}
