import { defineEvent } from '@hearth/contracts';

/** `replaces` is an earlier certificate of the pass, in another person's name. */
export const coursePassed = defineEvent<{
  passId: string;
  replaces?: string | null;
  waitedMs?: number;
}>('course.passed', ['provider-records']);
