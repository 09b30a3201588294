import { problemSchema, type Caller, type Permission } from '@hearth/contracts';
import { applyDecorators, HttpCode, SerializeOptions, SetMetadata } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiExtension, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type * as z from 'zod';

export type Access = Permission | 'signed-in' | 'public';
export const DESPITE = Symbol('despite');
export type Pending = NonNullable<Caller['pending']>;
export const ACCESS = Symbol('access');
export const FOR_TOKENS = Symbol('for tokens');

interface OperationOptions {
  id: string;
  summary: string;
  access: Access;
  /** The body is stripped to this schema. Without one, the answer is 204. */
  response?: z.ZodType | 'file';
  status?: number;
  /** Open also to someone who has yet to set this up, and so can call nothing else. */
  despite?: Pending[];
  /** Whether an API token may call it. Unless this says otherwise, one may where `access` is a permission. */
  forTokens?: boolean;
  /** One of the operations that every record section, or every kind of form, has alike. */
  ofSection?: boolean;
}

const binary = { type: 'string', format: 'binary' } as const;

function answers(status: number, response: OperationOptions['response']) {
  if (response === 'file') {
    return [
      ApiResponse({ status, description: 'The file', content: { '*/*': { schema: binary } } }),
    ];
  }
  if (!response) return [ApiResponse({ status, description: 'Done' })];
  return [
    ApiResponse({ status, description: 'Done', standardSchema: response }),
    SerializeOptions({ schema: response }),
  ];
}

/** Says who may call an operation and what it answers, to the guard and to OpenAPI at once. */
export function Operation({ id, summary, access, response, ...options }: OperationOptions) {
  const status = options.status ?? (response ? 200 : 204);
  const needs = typeof access === 'string' ? [] : [access.name];
  const forTokens = options.forTokens ?? needs.length > 0;
  const security: Record<string, string[]>[] = [
    { session: [] },
    ...(forTokens ? [{ token: needs }] : []),
  ];
  return applyDecorators(
    SetMetadata(ACCESS, access),
    SetMetadata(FOR_TOKENS, forTokens),
    SetMetadata(DESPITE, options.despite ?? []),
    HttpCode(status),
    ApiOperation({
      operationId: id,
      summary,
      description: `Access: ${typeof access === 'string' ? access : access.name}`,
      security: access === 'public' ? undefined : security,
    }),
    ...(options.ofSection ? [ApiExtension('x-section', true)] : []),
    ...answers(status, response),
    ApiResponse({ status: 'default', description: 'A problem', standardSchema: problemSchema }),
  );
}

/** The body is a multipart form with one part, `file`. */
export const TakesFile = () =>
  applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: { type: 'object', required: ['file'], properties: { file: binary } } }),
  );
