import { dateIn, type Caller } from '@hearth/contracts';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Child } from './children';
import type { Home } from './known';
import { fullReach, type Reach } from './reach';

/** Who did something and from where. Both are null for the command line. */
export interface Actor {
  caller: Caller | null;
  ip: string | null;
  /** A family's home, read along with its session to spare each service the query. */
  ownHome?: Home | null;
}

/** The actor of what no request caused: a job, or a command. */
export const hearth = { caller: null, ip: null, reach: fullReach };

/** An actor who reads homes or children. */
export interface Reaching extends Actor {
  reach: Reach;
}

/** A signed-in person's request, or a token's. It reaches nobody until the guard has looked at it. */
export interface Visit extends Reaching {
  caller: Caller;
}

/** A request under /providers/{providerId}, once the guard has let the caller into that home. */
export interface HomeVisit extends Visit {
  home: Home;
}

/** A request with a {childId}, once the guard has let the caller at that child. */
export interface ChildVisit extends Visit {
  home?: Home;
  child: Child;
}

/** As much of a home or a child as its rows need. One that is being created has this much. */
export interface RowVisit extends Visit {
  home?: Pick<Home, 'id' | 'today'>;
  child?: Pick<Child, 'id' | 'respiteOnly'>;
}

/** For a record about a child, which the caller has reached by some other way than the child's path. */
export const aboutChild = <V extends Visit>(visit: V, id: string | null | undefined) => ({
  ...visit,
  child: id ? { id, respiteOnly: false } : undefined,
});

export const agencyToday = ({ caller }: Pick<Visit, 'caller'>) => dateIn(caller.agencyZone);

/** The home's date or, with no home, the agency's. */
export const todayOf = (visit: Pick<RowVisit, 'caller' | 'home'>) =>
  visit.home?.today ?? agencyToday(visit);

/** What the audit trail says that something was about. */
export const concerning = ({ home, child }: RowVisit) => ({
  providerId: home?.id,
  childId: child?.id,
});

declare module 'fastify' {
  interface FastifyRequest {
    visit?: Visit | HomeVisit | ChildVisit;
    /** In a service: the address that the gateway saw, also of someone who is not signed in. */
    visitorIp?: string;
  }
}

export const CurrentVisit = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<FastifyRequest>().visit,
);
