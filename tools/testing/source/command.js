// The `hearth` command from its source, in the process that runs the tests.
import './register.js';
import { subscribe } from 'node:diagnostics_channel';
import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { root } from '#build/swc.js';

const cli = (file) => join(root, 'apps/cli/src', file);

let loading;

/** The thread of imports and exports takes seconds to load, so here it stays from one test to the next. */
async function loadCommand() {
  const command = await import(cli('hearth.ts'));
  const { transferThread } = await import(
    join(root, 'libs/server/src/transfer/transfer-thread.ts')
  );
  transferThread.limits.idleMs = 30 * 60_000;
  return command;
}

/** Answers like a child process. */
export function start(args, env) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  let interrupt;
  const interrupted = new Promise((resolve) => (interrupt = resolve));
  const ended = (loading ??= loadCommand()).then(({ runHearth }) =>
    runHearth(args, { env, stdout, stderr, interrupted }),
  );
  function kill(signal) {
    if (signal === 'SIGKILL') throw new Error('Only a portal with `ownProcess` can be killed.');
    interrupt();
  }
  return { stdout, stderr, kill, ended };
}

/** What outlasts a test file: the promise of the `portal` that tests borrow. */
export const lasting = {};

// An injected download has a few more listeners than Node expects, which is no leak.
setMaxListeners(20);

const servers = new Set();
subscribe('fastify.initialization', ({ fastify }) => {
  servers.add(fastify.addHook('onClose', async () => servers.delete(fastify)));
});

/** `fetch`, without a socket if the server is in this process. */
export async function call(url, init) {
  const { port, host, pathname, search } = new URL(url);
  const fastify = [...servers].find(({ server }) => server.address()?.port === Number(port));
  if (!fastify) return fetch(url, init);
  const request = new Request(url, init);
  const {
    statusCode: status,
    headers,
    rawPayload,
  } = await fastify.inject({
    method: request.method,
    url: pathname + search,
    headers: { host, ...Object.fromEntries(request.headers) },
    payload: request.body && Buffer.from(await request.arrayBuffer()),
  });
  const pairs = Object.entries(headers).flatMap(([name, value]) =>
    [value].flat().map((one) => [name, one]),
  );
  return new Response(rawPayload.length > 0 ? rawPayload : null, { status, headers: pairs });
}

/** Its library cannot be loaded inside jest's sandbox. */
export const apiTypes = async (document) =>
  (await import('#build/api-types.js')).apiTypes(document);

/** A module of the server, most of which cannot be loaded inside jest's sandbox either. */
export const load = (path) => import(path);
