import { tokenPermissions } from '@hearth/gateway-contract';
import type { OpenAPIObject } from '@nestjs/swagger';

/** An operation names the permission that a token would need. Only the gateway knows which of those a token can have. */
export function dropUnofferedTokens({ paths }: OpenAPIObject): void {
  for (const { get, post, put, patch, delete: remove } of Object.values(paths)) {
    for (const operation of [get, post, put, patch, remove]) {
      if (!operation?.security) continue;
      operation.security = operation.security.filter(({ token = [] }) =>
        token.every((name) => name in tokenPermissions),
      );
    }
  }
}
