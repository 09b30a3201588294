import { median } from 'd3-array';
import { call, nth } from '../call.js';
import { withAgency } from '../deployment.js';
import { figure, p95, ratios } from '../figures.js';
import { pathFor, readsOf } from '../reads.js';

const SAMPLES = 40;
const WARM_UP = 10;
/** A list that is this quick in the larger agency may have grown by any factor. */
const QUICK_MS = 25;

/** The two agencies take turns call by call, each time for another family. */
async function sample(agencies, { who, path }, from, count) {
  const times = agencies.map(() => []);
  for (let n = from; n < from + count; n++) {
    for (const [index, agency] of agencies.entries()) {
      const { people } = agency;
      const url = pathFor(path, nth(people.family, n));
      times[index].push((await call(agency, nth(people[who], n), url)).ms);
    }
  }
  return times.map(p95);
}

async function compare(agencies, { rounds, match }) {
  const { answer } = await call(agencies[0], { cookie: '' }, '/openapi.json');
  const reads = readsOf(JSON.parse(answer)).filter(({ path }) => match.test(path));
  const results = reads.map(() => ({ small: [], large: [] }));
  for (const read of reads) await sample(agencies, read, 0, WARM_UP);
  for (let round = 0; round < rounds; round++) {
    for (const [index, read] of reads.entries()) {
      const [small, large] = await sample(agencies, read, WARM_UP + round * SAMPLES, SAMPLES);
      results[index].small.push(small);
      results[index].large.push(large);
    }
  }
  return results.map(({ small, large }, index) => ({
    ...figure(`${reads[index].who} ${reads[index].path}`, ratios(large, small), 'times', {
      atMost: 1.5,
    }),
    ...(median(large) < QUICK_MS && { met: 'yes' }),
    'p95 ms, small': median(small).toFixed(1),
    'p95 ms, large': median(large).toFixed(1),
  }));
}

export const title = 'Each list in the larger agency against the smaller';

export const run = ({ small, large, ...options }) =>
  withAgency(small, (one) => withAgency(large, (other) => compare([one, other], options)));
