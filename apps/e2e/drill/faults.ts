import { eventually } from '@hearth/testing';

const killing = (part) => ({
  name: `kill -9 of ${part}`,
  begin: ({ running }) => running[part].stop('SIGKILL'),
  end: (deployment) => deployment.launch(part),
});

const WIPE_IF_BUSY = `
  local jobs = #redis.call('KEYS', '{hearth}:*:????????-????-????-????-????????????')
  if jobs > 0 then redis.call('FLUSHALL') end
  return jobs`;

/** What is done to the deployment, in turn. `shows` is what some family must be told meanwhile. */
export const faultsOf = (round) => [
  { ...killing('forms'), shows: 'This part of the portal is not answering. Please try again.' },
  killing(`gateway ${(round % 2) + 1}`),
  killing(`worker ${(round % 2) + 1}`),
  {
    name: 'kill -9 of PostgreSQL',
    begin: ({ servers }) => servers.database.kill(),
    end: ({ servers }) => servers.database.start(),
    shows: 'The portal cannot reach its database. Please try again in a minute.',
  },
  {
    name: 'Valkey wiped with jobs in it, then killed',
    async begin({ servers }, families) {
      await eventually(async () => {
        await families.send(1);
        expect(await servers.valkey.call('EVAL', WIPE_IF_BUSY, 0)).toBeGreaterThan(0);
      });
      await servers.valkey.stop();
    },
    end: ({ servers }) => servers.valkey.start(),
  },
  {
    name: 'the mail server stopped',
    async begin({ servers, query }, families) {
      await servers.mail.stop();
      await families.send(1);
      const refused = `SELECT FROM shared.outbox WHERE queue = 'mail' AND last_error LIKE '%ECONNREFUSED%'`;
      await eventually(async () => expect(await query(refused)).not.toEqual([]), 180_000);
    },
    end: ({ servers }) => servers.mail.start(),
  },
];
