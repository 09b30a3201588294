import { SqlMigration } from '@hearth/server/database';

export class ApiTokens extends SqlMigration {
  readonly name = 'ApiTokens1798622035188';
  protected readonly sql = `
    CREATE TABLE "gateway"."api_tokens" ("id" uuid NOT NULL, "name" text NOT NULL, "username" text NOT NULL, "token_hash" text NOT NULL, "permissions" text array NOT NULL, "expires_on" date NOT NULL, "created_by" uuid NOT NULL, "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(), "last_used_at" TIMESTAMP WITH TIME ZONE, "revoked_at" TIMESTAMP WITH TIME ZONE, CONSTRAINT "api_tokens_token_hash_key" UNIQUE ("token_hash"), CONSTRAINT "api_tokens_pkey" PRIMARY KEY ("id"));
    ALTER TABLE "gateway"."api_tokens" ADD CONSTRAINT "api_tokens_created_by_fkey" FOREIGN KEY ("created_by") REFERENCES "gateway"."users"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;

    CREATE VIEW gateway.published_actors AS
      SELECT id, CASE WHEN member_id IS NULL THEN 'staff' ELSE 'family' END AS kind, username, name, member_id FROM gateway.users
      UNION ALL
      SELECT id, 'token', username, name, NULL FROM gateway.api_tokens;
  `;
}
