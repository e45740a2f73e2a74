// What the network, the device and the people who run the database can do. Each step is given the
// world, a device and a number with which to choose.
import { enquiries, shapes } from './cast.ts';

export const choose = (options, number) => options[number % options.length];

/** A step that takes one of the device's requests off the network, and deals with it. */
const withRequest = (deal) => async (world, device, number) => {
  if (device.requests.length === 0) device.letTimePass();
  await world.settle(device);
  const [pending] = device.requests.splice(number % device.requests.length, 1);
  if (pending) await deal(world, pending);
};

async function runSql({ server, model }, statement, parameters) {
  await server.query(statement, parameters);
  model.written(undefined, await server.takeWrites());
}

async function inSql(world, isOffered, number, statement) {
  const table = choose(
    world.tables.filter((name) => isOffered(shapes[name])),
    number,
  );
  const ids = (await world.server.rows(table))
    .map(({ id }) => id)
    .toSorted((a, b) => a.localeCompare(b));
  if (ids.length === 0) return;
  await runSql(world, statement(table), [choose(ids, number >> 1)]);
  world.note('edit in SQL');
}

export async function backUp(world) {
  world.backup = { server: await world.server.backUp(), model: world.model.backUp() };
}

export const faults = {
  connect: (world, device) => world.connect(device),
  deliver: withRequest(async (world, pending) => {
    pending.answer(pending.response ?? (await world.run(pending)));
  }),
  'lose request': withRequest((world, pending) => {
    world.note('request lost');
    pending.fail();
  }),
  'lose reply': withRequest(async (world, pending) => {
    if (!pending.response) await world.run(pending);
    world.note(`reply lost: ${pending.kind}`);
    pending.fail();
  }),
  'slow reply': withRequest(async (world, pending) => {
    pending.response ??= await world.run(pending);
    pending.device.requests.push(pending);
  }),
  'time out': withRequest((world, pending) => {
    world.strays.push(pending);
    pending.fail();
  }),
  duplicate: withRequest(async (world, pending) => {
    world.strays.push(pending);
    pending.answer(pending.response ?? (await world.run(pending)));
  }),
  async 'stray arrives'(world, _device, number) {
    const [stray] = world.strays.splice(number % world.strays.length, 1);
    if (!stray) return;
    await world.run(stray);
    world.note(`late repeat: ${stray.kind}`);
  },
  crash: (_world, device, number) => device.dieAfter((number % 12) - 1),
  'poor link'(_world, device, number) {
    device.isOnPoorLink = number % 4 > 0;
  },
  'fill up'(_world, device, number) {
    device.full = choose([undefined, 'nearly', undefined, 'wholly'], number);
    device.wasRefusedRoom &&= device.full !== undefined;
  },
  async 'expire token'(world, device, number) {
    device.session = choose(['expired', 'revoked'], number);
    if (number % 3 === 0) await world.connect(device);
  },
  'sign in'(world, device) {
    if (device.session === 'ended') world.note('password asked for');
    device.session = 'valid';
  },
  'edit in SQL': (world, _device, number) =>
    inSql(
      world,
      ({ typed }) => typed.length > 0,
      number,
      (table) =>
        `update public.${table} set ${shapes[table].typed[0]} = '${world.newText()}' where id = $1`,
    ),
  'delete in SQL': (world, _device, number) =>
    inSql(
      world,
      ({ isKept }) => !isKept,
      number,
      (table) => `delete from public.${table} where id = $1`,
    ),
  'change role': (world, device, number) =>
    world.setRole(device, choose(['sales', 'photos', 'editor', 'owner', 'owner'], number)),
  narrow: (world, device, number) => world.setRole(device, choose(['sales', 'photos'], number)),
  widen: (world, device, number) => world.setRole(device, choose(['owner', 'editor'], number >> 1)),
  'guarded rows arrive': (world) =>
    runSql(
      world,
      `with member as (insert into public.about_team (id, name) values ($3, $1))
       insert into public.${enquiries} (id, name, email, phone, subject, message)
       values ($4, $1, 'sam@example.com', '3900 0000', $2, $2)`,
      [world.newText(), 'A door', world.newId(), world.newId()],
    ),
  async 'join the workshop'(world, device, number) {
    await world.setRole(device, 'photos');
    await runSql(
      world,
      `insert into public.site_settings (are_workshop_photos_held) values ($1)
       on conflict (id) do update set are_workshop_photos_held = $1`,
      [number % 4 > 0],
    );
  },
  'back up': backUp,
  async restore(world, _device, number) {
    await world.server.restore(world.backup.server, { losesFiles: number % 2 === 0 });
    world.model.restore(world.backup.model);
    world.note('restore');
  },
};
