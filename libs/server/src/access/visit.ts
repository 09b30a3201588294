import type { Caller } from '@hearth/contracts';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Home } from './homes';

/** Who did something and from where. Both are null for the command line. */
export interface Actor {
  caller: Caller | null;
  ip: string | null;
}

/** A signed-in person's request. */
export interface Visit extends Actor {
  caller: Caller;
}

/** A request under /providers/{providerId}, once the guard has let the caller into that home. */
export interface HomeVisit extends Visit {
  home: Home;
}

/** As much of a home as reading and writing its rows needs. A home being created has this much. */
export interface RowVisit extends Visit {
  home: Pick<Home, 'id' | 'today'>;
}

declare module 'fastify' {
  interface FastifyRequest {
    visit?: Visit | HomeVisit;
  }
}

export const CurrentVisit = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<FastifyRequest>().visit,
);
