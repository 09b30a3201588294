import type { FastifyInstance } from 'fastify';
import { Problem } from './problem';

/** Far deeper than any body of ours, and far from where code that walks one would run out of stack. */
const MAX_DEPTH = 32;

/** An upload's or a forwarded body is a stream, and is not looked into. */
const isParsed = (value: unknown): value is object =>
  Array.isArray(value) ||
  (typeof value === 'object' &&
    value !== null &&
    Object.getPrototypeOf(value) === Object.prototype);

const deeperThan = (depth: number, value: unknown): boolean =>
  isParsed(value) &&
  (depth === 0 || Object.values(value).some((inner) => deeperThan(depth - 1, inner)));

export function limitJsonDepth(fastify: FastifyInstance): void {
  fastify.addHook('preValidation', ({ body }, _reply, done) => {
    if (!deeperThan(MAX_DEPTH, body)) return done();
    done(new Problem(400, 'This JSON is nested more than 32 levels deep.'));
  });
}
