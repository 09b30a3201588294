import { createHash } from 'node:crypto';
import Papa from 'papaparse';

/** What a portal works out from today's date or from who is asking, and does not store. */
const DERIVED = /^(ended|today|age|total|more|page|pageSize|actions|lastSignIn\w*)$/;

/** Rows by their ids, so that their order does not count, and neither does a row that is new. */
const keyed = (rows, keyOf) => Object.fromEntries(rows.map((row) => [keyOf(row), row]));

function lasting(value) {
  if (Array.isArray(value)) return value.map(lasting);
  if (value === null || typeof value !== 'object') return value;
  const kept = Object.entries(value).filter(([name]) => !DERIVED.test(name));
  return Object.fromEntries(kept.map(([name, inner]) => [name, lasting(inner)]));
}

/** What a read gives, in a form that is the same on any day. */
export async function lastingAnswer(client, path) {
  const { status, headers, body } = await client.get(path);
  if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${body.detail}`);
  if (headers.get('content-type').includes('csv')) {
    const { data } = Papa.parse(body.toString(), { header: true, skipEmptyLines: true });
    return keyed(data, (row) => row.recordId ?? row.number);
  }
  if (Buffer.isBuffer(body)) return { sha256: createHash('sha256').update(body).digest('hex') };
  const answer = lasting(body);
  if (!answer.items) return answer;
  // An item's status is whether today lies between its dates.
  if (path.endsWith('/versions?pageSize=200')) for (const item of answer.items) delete item.status;
  return keyed(answer.items, ({ id, version, state }) => [id ?? state, version].join(' ').trim());
}
