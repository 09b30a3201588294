import { SqlMigration } from '@hearth/server/database';

export class BroadcastTables extends SqlMigration {
  readonly name = 'BroadcastTables1798683622477';
  protected readonly sql = `
    CREATE TABLE "provider_records"."broadcasts" ("id" uuid NOT NULL, "text" text NOT NULL, "spanish" text, "urgent" boolean NOT NULL, "audience" jsonb NOT NULL, "sender_id" uuid NOT NULL, "sent_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(), "withdrawn_at" TIMESTAMP WITH TIME ZONE, CONSTRAINT "broadcasts_pkey" PRIMARY KEY ("id"));
    CREATE INDEX "broadcasts_sent_at_idx" ON "provider_records"."broadcasts"  ("sent_at") ;
    CREATE TABLE "provider_records"."broadcast_homes" ("broadcast_id" uuid NOT NULL, "provider_id" uuid NOT NULL, CONSTRAINT "broadcast_homes_pkey" PRIMARY KEY ("broadcast_id", "provider_id"));
    ALTER TABLE "provider_records"."broadcast_homes" ADD CONSTRAINT "broadcast_homes_broadcast_id_fkey" FOREIGN KEY ("broadcast_id") REFERENCES "provider_records"."broadcasts"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;`;
}
