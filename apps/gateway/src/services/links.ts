import type { ServiceName } from '@hearth/contracts';
import { CALLER_HEADER, callerTokens, hearth, type Actor, type Visit } from '@hearth/server/access';
import { found, REQUEST_ID_HEADER } from '@hearth/server/http';
import { probesOf } from '@hearth/server/outbox';
import { currentRequestId, runProbes, type Platform } from '@hearth/server/platform';
import contentDisposition from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { proxy } from './proxy';

const ASK_TIMEOUT_MS = 5000;
/** Longer than a service waits for a PDF. */
const FILE_TIMEOUT_MS = 45_000;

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
  async ask<Answer>(path: string, visit?: Visit, patienceMs = ASK_TIMEOUT_MS) {
    try {
      const answer = await this.get(path, visit ?? hearth, AbortSignal.timeout(patienceMs));
      return answer && (JSON.parse(answer.content.toString()) as Answer);
    } catch {
      return undefined;
    }
  }

  /** A download, whole, so that one that breaks off is of no consequence. */
  async fetchFile(path: string, visit: Visit, gone: AbortSignal) {
    const signal = AbortSignal.any([gone, AbortSignal.timeout(FILE_TIMEOUT_MS)]);
    const answer = await this.get(path, visit, signal);
    if (!answer) return undefined;
    const { parameters } = contentDisposition.parse(String(answer.disposition));
    return { name: parameters['filename'] ?? '', content: answer.content };
  }

  private async get(path: string, actor: Actor, signal: AbortSignal) {
    const headers = this.headersFor(actor, currentRequestId.getStore());
    if (typeof this.target === 'string') {
      const response = await fetch(new URL(path, this.target), { headers, signal });
      const content = Buffer.from(await response.arrayBuffer());
      const disposition = response.headers.get('content-disposition');
      return response.ok ? { content, disposition } : undefined;
    }
    const response = await this.target.inject({ url: path, headers, signal });
    const disposition = response.headers['content-disposition'];
    return response.statusCode === 200 ? { content: response.rawPayload, disposition } : undefined;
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
