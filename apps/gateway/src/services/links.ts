import type { ServiceName } from '@hearth/contracts';
import { CALLER_HEADER, callerTokens, hearth, type Actor, type Visit } from '@hearth/server/access';
import { found, REQUEST_ID_HEADER } from '@hearth/server/http';
import { probesOf } from '@hearth/server/outbox';
import { currentRequestId, runProbes, type Platform } from '@hearth/server/platform';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { proxy } from './proxy';

const ASK_TIMEOUT_MS = 5000;

/** The gateway's way to one service: in this process without a socket, or at an address. */
export class ServiceLink {
  private readonly tokens: ReturnType<typeof callerTokens>;

  constructor(
    readonly name: ServiceName,
    private readonly target: FastifyInstance | string,
    secretKey: string,
  ) {
    this.tokens = callerTokens(secretKey, name);
  }

  /** Hands a request over with its body unread. The service sees the caller, and never the cookie or an API token. */
  forward(request: FastifyRequest, reply: FastifyReply): void {
    delete request.raw.headers.cookie;
    delete request.raw.headers.authorization;
    Object.assign(
      request.raw.headers,
      this.headersFor(request.visit ?? { caller: null, ip: request.ip }, request.id),
    );
    if (typeof this.target === 'string') {
      proxy(reply, this.target);
    } else {
      void reply.hijack();
      this.target.routing(request.raw, reply.raw);
    }
  }

  /** The JSON at a path of the service, or nothing if it does not answer with success. */
  async ask<Answer>(path: string, visit?: Visit): Promise<Answer | undefined> {
    const headers = this.headersFor(visit ?? hearth, currentRequestId.getStore());
    const signal = AbortSignal.timeout(ASK_TIMEOUT_MS);
    try {
      if (typeof this.target === 'string') {
        const response = await fetch(new URL(path, this.target), { headers, signal });
        return response.ok ? ((await response.json()) as Answer) : undefined;
      }
      const response = await this.target.inject({ url: path, headers, signal });
      return response.statusCode === 200 ? response.json<Answer>() : undefined;
    } catch {
      return undefined;
    }
  }

  private headersFor(actor: Actor, requestId = '') {
    return { [CALLER_HEADER]: this.tokens.sign(actor), [REQUEST_ID_HEADER]: requestId };
  }
}

/** Every service that the gateway stands in front of. */
export abstract class Services {
  abstract readonly links: ServiceLink[];
}

/** Whether each service answers, and each server that they stand on, and whether jobs move. */
export function checkParts(platform: Platform, { links }: Services) {
  const services = links.map((link) => [link.name, async () => found(await link.ask('/health'))]);
  const { jobs, ...servers } = probesOf(platform);
  return runProbes({ ...servers, ...Object.fromEntries(services), jobs });
}
