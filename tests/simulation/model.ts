// What must be true, judged from what people saved and saw and from the database's own writes. It
// shares no code with the engine. Every text that anyone writes is unique, so a value names its save.
import assert from 'node:assert/strict';
import { isFile, parentIdOf, shapes } from './cast.ts';

/** What each kind of save asks of its row, and how an unsent operation carries it. */
const kinds = {
  write: {
    isMet: (row, { field, value }) => row?.[field] === value,
    isIn: ({ values }, { field, value }) => values[field] === value,
  },
  move: {
    isMet: (row, { value }) => !row || row.position === value,
    isIn: ({ values }, { value }) => values.position === value,
  },
  create: { isMet: (row) => row !== undefined, isIn: ({ kind }) => kind === 'create' },
  delete: { isMet: (row) => !row, isIn: ({ kind }) => kind === 'delete' },
  restore: { isMet: (row) => row !== undefined, isIn: ({ kind }) => kind === 'restore' },
};

const carries = (operations, wish) =>
  !wish.hasLeft &&
  operations.some(
    (operation) => operation.id === wish.id && kinds[wish.kind].isIn(operation, wish),
  );
const heldBy = (question) => question.held.flatMap(({ operations }) => operations);

/** It judges the writes to these tables, and to the redirects that a deletion leaves. */
export function createModel(tables) {
  /** Each is { device, kind, id, field, value }, and later `metAt`, `isConfirmed`, `hasLeft`, `excuse` and `isRedirectGivenUp`. */
  let wishes = [];
  const seen = new Set();
  let state = { rows: new Map(), deleted: new Map(), redirects: new Map() };
  let time = 0;

  const hasSeen = (device, value) => value === null || seen.has(`${device} ${value}`);
  const show = (device, ...values) => values.forEach((value) => seen.add(`${device} ${value}`));
  const laterThan = (wish) =>
    wishes
      .slice(wishes.indexOf(wish) + 1)
      .filter(({ device, id }) => device === wish.device && id === wish.id);

  function noteMet(isConcerned) {
    for (const wish of wishes.filter(isConcerned)) {
      if (kinds[wish.kind].isMet(state.rows.get(wish.id), wish)) wish.metAt ??= time;
    }
  }

  /** Any save but a text's, if it finds things as it wants them, writes nothing. */
  function noteUnneeded(device) {
    time++;
    noteMet((wish) => wish.device === device && wish.kind !== 'write');
  }

  function checkValues(device, { table_name: table, before, after, files }) {
    const buried = state.deleted.get(after.id);
    for (const field of shapes[table].typed) {
      const [former, value] = [(before ?? buried)?.[field] ?? null, after[field]];
      if (former === value) continue;
      assert(value !== null, `${former} was blanked`);
      const wish = wishes.find((one) => one.value === value);
      assert(wish?.metAt === undefined, `${value} was applied twice`);
      assert(!before || !device || hasSeen(device, former), `${value} overwrote ${former} unseen`);
      const isLostFile = wish?.excuse === 'restore' || wish?.device !== device;
      const isStored = files.some((path) => value.endsWith(`/${path}`));
      assert(!isFile(field) || isStored || isLostFile, `${value} was never uploaded`);
    }
  }

  function checkDelete(device, { table_name: table, before }, writes) {
    const isCascade = writes.some(
      (write) => !write.after && write.before.id === parentIdOf(table, before),
    );
    const needed = isCascade ? [before.id] : shapes[table].typed.map((field) => before[field]);
    for (const value of needed)
      assert(!device || hasSeen(device, value), `${value} was deleted unseen`);
  }

  function checkCompanions({ id }, writes) {
    for (const photo of state.deleted.values()) {
      const isBack = writes.some(({ after }) => after?.id === photo.id);
      assert(photo.takenBy !== id || isBack, `${id} came back without ${photo.id}`);
    }
  }

  /** Each deletion sends visitors to an address of its own, so a redirect names its deletion. */
  function redirected({ before, after }) {
    if (!after) return void state.redirects.delete(before.id);
    state.redirects.set(after.id, after);
    const wish = wishes.findLast(({ sendsTo }) => sendsTo === after.to_path);
    const isNew = wish && before?.to_path !== after.to_path;
    assert(!isNew || !wish.isRedirectGivenUp, `${after.to_path} outlived its deletion`);
  }

  /** A published page that a device deletes leaves a redirect, unless its address already has one. */
  function checkForwarded(device, { table_name: table, before }, writes) {
    const asked = wishes.filter(
      (wish) => wish.device === device && wish.id === before.id && wish.kind === 'delete',
    );
    if (asked.length === 0 || before.is_draft || asked.some(({ sendsTo }) => !sendsTo)) return;
    const { slug, once = [] } = shapes[table];
    const name = before[slug ?? once[0]] ?? before.id;
    const redirects = [...state.redirects.values(), ...writes.flatMap(({ after }) => after ?? [])];
    const isForwarded = redirects.some(
      ({ from_path, to_path }) =>
        from_path?.endsWith(`/${name}`) || asked.some(({ sendsTo }) => sendsTo === to_path),
    );
    assert(isForwarded, `${before.id} was deleted without its redirect`);
  }

  return {
    show,
    hasSeen,

    saved(device, wish) {
      wishes.push({ device, ...wish });
      show(device, wish.id, wish.value);
      if (wish.kind !== 'restore') return;
      for (const earlier of wishes) {
        const isUndone =
          earlier.device === device && earlier.id === wish.id && earlier.kind === 'delete';
        if (isUndone) earlier.excuse = 'undone';
      }
    },

    /** The writes of one push, or, with no device, of one statement. */
    written(device, writes) {
      noteUnneeded(device);
      for (const [index, write] of writes.entries()) {
        const { table_name: table, before, after } = write;
        if (table === 'redirects') redirected(write);
        if (!tables.includes(table)) continue;
        const { id } = before ?? after;
        time++;
        if (after) {
          checkValues(device, write);
          if (!before) checkCompanions(after, writes.slice(index));
          state.rows.set(id, after);
          state.deleted.delete(id);
        } else {
          checkDelete(device, write, writes);
          checkForwarded(device, write, writes);
          const parentId = parentIdOf(table, before);
          const isTaken = isDeletedBefore(parentId, writes, index);
          state.rows.delete(id);
          state.deleted.set(id, { ...before, takenBy: isTaken ? parentId : undefined });
        }
        noteMet((wish) => wish.id === id);
      }
      noteUnneeded(device);
    },

    /** From here the device may forget what has been applied. */
    pulled(device) {
      for (const wish of wishes)
        wish.isConfirmed ||= wish.device === device && wish.metAt !== undefined;
    },

    /**
     * An answer can queue a move or a restore of its own, which looks just like an earlier save.
     * So the saves that are no longer among the `unsent` operations are set apart first.
     */
    answering(device, unsent) {
      for (const wish of wishes) wish.hasLeft ||= wish.device === device && !carries(unsent, wish);
    },

    /** `dropped` are the operations that the person was shown and chose to give up. */
    answered(device, question, dropped) {
      const asked = wishes.filter(
        (wish) => wish.device === device && carries(heldBy(question), wish),
      );
      for (const wish of asked) {
        const isReplaced = laterThan(wish).some(
          ({ kind, field }) =>
            [kind, wish.kind].includes('delete') || (kind === wish.kind && field === wish.field),
        );
        // Once its row has been back, a restore is done. A later deletion is asked about afresh.
        const isStillMet =
          wish.kind === 'restore' || kinds[wish.kind].isMet(state.rows.get(wish.id), wish);
        // The same row may have been deleted again since, with a redirect that this answer leaves.
        wish.isRedirectGivenUp ||=
          !wish.excuse &&
          carries(dropped, wish) &&
          heldBy(question).some(({ values }) => values.to_path === wish.sendsTo);
        if (carries(dropped, wish)) wish.excuse ??= 'discarded';
        else if (isReplaced) wish.excuse ??= 'replaced';
        // After a backup is restored, another device may bring the value back and write over it.
        else if (!isStillMet) wish.metAt = undefined;
      }
      // What was kept has now been asked for again, after everything else.
      const { deletes = [], others = [] } = Object.groupBy(asked, ({ kind }) =>
        kind === 'delete' ? 'deletes' : 'others',
      );
      wishes = [...wishes.filter((wish) => !asked.includes(wish)), ...deletes, ...others];
    },

    backUp: () => ({ state: structuredClone(state), time }),

    restore(backup) {
      state = structuredClone(backup.state);
      for (const wish of wishes.filter(({ metAt }) => metAt > backup.time)) {
        if (wish.isConfirmed) wish.excuse = 'restore';
        wish.metAt = undefined;
      }
    },

    /** Once a device has sent all that it can. */
    checkNothingLost(device, questions) {
      noteUnneeded(device);
      const parked = questions.flatMap(heldBy);
      for (const wish of wishes.filter((one) => one.device === device)) {
        const isAccountedFor = wish.metAt !== undefined || wish.excuse || carries(parked, wish);
        assert(isAccountedFor, `This save was lost: ${JSON.stringify(wish)}`);
      }
    },
  };
}

/** Postgres reports a category's deletion first, and then those of its photos. */
function isDeletedBefore(id, writes, index) {
  const last = writes.slice(0, index).findLast(({ before, after }) => (before ?? after).id === id);
  return last !== undefined && !last.after;
}
