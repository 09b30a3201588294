import { SqlMigration } from '@hearth/server/database';

export class NoticeChoices extends SqlMigration {
  readonly name = 'NoticeChoices1798683076659';
  protected readonly sql = `
    CREATE TABLE "gateway"."phones" ("user_id" uuid NOT NULL, "number" text, "stopped" boolean NOT NULL DEFAULT false, "new_number" text, "sealed_code" text, "code_expires_at" TIMESTAMP WITH TIME ZONE, CONSTRAINT "phones_pkey" PRIMARY KEY ("user_id"));
    CREATE INDEX "phones_number_idx" ON "gateway"."phones"  ("number") ;
    ALTER TABLE "gateway"."users" ADD "unwanted_push" text array NOT NULL DEFAULT '{}';
    ALTER TABLE "gateway"."users" ADD "unwanted_texts" text array NOT NULL DEFAULT '{}';
    ALTER TABLE "gateway"."users" ADD "quiet_from" TIME DEFAULT '21:00:00';
    ALTER TABLE "gateway"."users" ADD "quiet_until" TIME DEFAULT '08:00:00';
    ALTER TABLE "gateway"."users" ADD "chose_channels" boolean NOT NULL DEFAULT false;
    ALTER TABLE "gateway"."sessions" ADD "push_endpoint" text;
    ALTER TABLE "gateway"."sessions" ADD CONSTRAINT "sessions_push_endpoint_key" UNIQUE ("push_endpoint");
    ALTER TABLE "gateway"."sessions" ADD "push_keys" jsonb;
    ALTER TABLE "gateway"."phones" ADD CONSTRAINT "phones_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "gateway"."users"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;`;
}
