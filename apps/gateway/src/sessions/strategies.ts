import { randomUUID } from 'node:crypto';
import { AUTHOR_HEADER, IDLE_HEADER } from '@hearth/contracts';
import { signInSchema } from '@hearth/gateway-contract';
import { noReach, type Visit } from '@hearth/server/access';
import { fieldErrors, invalid, SESSION_COOKIE } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { createParamDecorator, Injectable } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import passport from 'passport';
import custom from 'passport-custom';
import type { Admission } from './admit';
import { resumeSession } from './sessions';
import { SignIn } from './sign-in';

/** A username or address, its password and, where it takes one, a code. */
@Injectable()
export class PasswordStrategy extends PassportStrategy(custom.Strategy) {
  constructor(private readonly signIn: SignIn) {
    super();
  }

  validate({ body, ip }: FastifyRequest): Promise<Admission> {
    // A guard comes before the pipe that would check the body.
    const { data, error } = signInSchema.safeParse(body);
    if (error) throw invalid(fieldErrors(error.issues));
    return this.signIn.check(data, ip);
  }
}

/** The cookie of a session that is still running. */
@Injectable()
export class CookieStrategy extends PassportStrategy(custom.Strategy) {
  constructor(private readonly platform: Platform) {
    super();
  }

  async validate({
    cookies,
    headers,
    method,
    routeOptions,
    ip,
  }: FastifyRequest): Promise<Visit | undefined> {
    const token = cookies[SESSION_COOKIE];
    // Looking at the time that is left must not add to it, nor must a screen that keeps itself fresh.
    const counts = !(
      method === 'GET' &&
      (IDLE_HEADER in headers ||
        ['/api/session/clock', '/api/session/reach'].includes(routeOptions.url ?? ''))
    );
    const resumed = token
      ? await resumeSession(this.platform.db.manager, token, counts)
      : undefined;
    // Someone else has signed in on that browser since the page was drawn, or the work was typed.
    if (AUTHOR_HEADER in headers && headers[AUTHOR_HEADER] !== resumed?.caller.id) return undefined;
    return resumed && { ...resumed, ip, reach: noReach };
  }
}

/** Passport's names are global, and a process may hold several gateways, so each registers under a name of its own. */
function using(strategy: passport.Strategy, property: string) {
  const defaultStrategy = randomUUID();
  passport.use(defaultStrategy, strategy);
  return { defaultStrategy, property };
}

@Injectable()
export class PasswordGuard extends AuthGuard() {
  constructor(strategy: PasswordStrategy) {
    super(using(strategy, 'admission'));
  }
}

/** Whom `PasswordGuard` has let in. */
export const Admitted = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<{ admission: Admission }>().admission,
);

/** Lets a visitor pass too. Whether an operation takes a caller is for the access guard to say. */
@Injectable()
export class CookieGuard extends AuthGuard() {
  constructor(strategy: CookieStrategy) {
    super(using(strategy, 'visit'));
  }

  override handleRequest<Found>(error: Error | null, visit: Found | false) {
    if (error) throw error;
    return (visit || undefined) as Found;
  }
}
