import { SqlMigration } from '../sql-migration';

export class NoticeTable extends SqlMigration {
  readonly name = 'NoticeTable1798683059810';
  protected readonly sql = `
    DROP INDEX "shared"."outbox_due_at_idx";
    CREATE TABLE "shared"."notices" ("id" uuid NOT NULL, "user_id" uuid NOT NULL, "provider_id" uuid, "kind" text NOT NULL, "title" jsonb NOT NULL, "text" jsonb, "link" text NOT NULL, "urgent" boolean NOT NULL, "bulk" boolean NOT NULL, "about" uuid, "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(), "read_at" TIMESTAMP WITH TIME ZONE, CONSTRAINT "notices_pkey" PRIMARY KEY ("id"));
    CREATE INDEX "notices_about_idx" ON "shared"."notices"  ("about") WHERE about IS NOT NULL;
    CREATE INDEX "notices_user_id_idx" ON "shared"."notices"  ("user_id") WHERE read_at IS NULL;
    CREATE INDEX "notices_user_id_created_at_idx" ON "shared"."notices"  ("user_id", "created_at") ;
    ALTER TABLE "shared"."outbox" ADD "priority" smallint NOT NULL DEFAULT 0;
    CREATE INDEX "outbox_priority_due_at_idx" ON "shared"."outbox"  ("priority", "due_at") WHERE done_at IS NULL;`;
}
