import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true, timeout: 60_000 });

/** One timed call to the API. Anything but success is an error. Lighter than fetch, which would crowd the portal. */
export async function call({ url }, { cookie }, path, body) {
  const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
  const started = performance.now();
  const response = await new Promise((resolve, reject) =>
    request(`${url}/api${path}`, { agent, headers, method: body ? 'POST' : 'GET' }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify(body)),
  );
  const answer = await text(response);
  const ms = performance.now() - started;
  // A merged list answers 200 even when a service did not.
  if (response.statusCode >= 300 || answer.includes('"unavailable":["'))
    throw new Error(`${path} answered ${response.statusCode}: ${answer.slice(0, 200)}`);
  return { ms, answer, requestId: response.headers['x-request-id'] };
}

/** The nth, starting over at the end. */
export const nth = (list, n) => list[n % list.length];
