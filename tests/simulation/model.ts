// What must be true, judged from what people saved and saw and from the database's own writes. It
// shares no code with the engine. Every text that anyone writes is unique, so a value names its save.
import assert from 'node:assert/strict';
import { gallery } from './server.ts';

export const textFields = {
  product_categories: ['category_name', 'alt_text', 'image_url'],
  product_gallery: ['caption', 'alt_text', 'image_url'],
};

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
  delete: { isMet: (row) => !row, isIn: ({ kind }) => kind === 'delete' },
  restore: { isMet: (row) => row !== undefined, isIn: ({ kind }) => kind === 'restore' },
};

const carries = (operations, wish) =>
  !wish.hasLeft &&
  operations.some(
    (operation) => operation.id === wish.id && kinds[wish.kind].isIn(operation, wish),
  );
const heldBy = (question) => question.held.flatMap(({ operations }) => operations);

export function createModel() {
  /** Each is { device, kind, id, field, value }, and later `metAt`, `isConfirmed`, `hasLeft` and `excuse`. */
  let wishes = [];
  const seen = new Set();
  let state = { rows: new Map(), deleted: new Map() };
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

  /** A move, delete or restore that finds things as it wants them writes nothing. */
  function noteUnneeded(device) {
    time++;
    noteMet((wish) => wish.device === device && wish.kind !== 'write');
  }

  function checkValues(device, { table_name: table, before, after, has_file: hasFile }) {
    const buried = state.deleted.get(after.id);
    for (const field of textFields[table]) {
      const [former, value] = [(before ?? buried)?.[field] ?? null, after[field]];
      if (former === value) continue;
      assert(value !== null, `${former} was blanked`);
      const wish = wishes.find((one) => one.value === value);
      assert(wish?.metAt === undefined, `${value} was applied twice`);
      assert(!before || !device || hasSeen(device, former), `${value} overwrote ${former} unseen`);
      const isLostFile = wish?.excuse === 'restore' || wish?.device !== device;
      assert(field !== 'image_url' || hasFile || isLostFile, `${value} was never uploaded`);
    }
  }

  function checkDelete(device, { table_name: table, before }, writes) {
    const isCascade = writes.some(
      (write) => !write.after && write.before.id === before.category_id,
    );
    const needed = isCascade ? [before.id] : textFields[table].map((field) => before[field]);
    for (const value of needed)
      assert(!device || hasSeen(device, value), `${value} was deleted unseen`);
  }

  function checkCompanions({ id }, writes) {
    for (const photo of state.deleted.values()) {
      const isBack = writes.some(({ after }) => after?.id === photo.id);
      assert(photo.takenBy !== id || isBack, `${id} came back without ${photo.id}`);
    }
  }

  return {
    show,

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
        const { id } = before ?? after;
        time++;
        if (after) {
          checkValues(device, write);
          if (!before) checkCompanions(after, writes.slice(index));
          state.rows.set(id, after);
          state.deleted.delete(id);
        } else {
          checkDelete(device, write, writes);
          const isTaken = table === gallery && isParentDeleted(before, writes, index);
          state.rows.delete(id);
          state.deleted.set(id, { ...before, takenBy: isTaken ? before.category_id : undefined });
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
function isParentDeleted(photo, writes, index) {
  const last = writes
    .slice(0, index)
    .findLast(({ before, after }) => (before ?? after).id === photo.category_id);
  return last !== undefined && !last.after;
}
