import type { SignInAttempt } from '@hearth/gateway-contract';
import { Refusal, watched } from '@hearth/web';

/** The refused sign-in that this page is the answer to, if its form was sent before the application was there. */
export const attempt = watched<SignInAttempt | undefined>(undefined);

/** The form in the gateway's HTML tells the application. */
export function resumeAttempt(): void {
  const told = document.querySelector<HTMLElement>('[data-attempt]')?.dataset['attempt'];
  if (told) attempt.set(JSON.parse(told) as SignInAttempt);
}

/** None for an empty field, which says so itself. */
export function refusalOf(earlier?: SignInAttempt) {
  if (!earlier?.login || earlier.lacksPassword) return null;
  const { status, detail, phrase, errors } = earlier.problem;
  return new Refusal(status, { message: detail, phrase }, errors);
}
