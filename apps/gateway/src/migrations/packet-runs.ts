import { SqlMigration } from '@hearth/server/database';

export class PacketRuns extends SqlMigration {
  readonly name = 'PacketRuns1798732722099';
  protected readonly sql = `
    CREATE TABLE "gateway"."packet_runs" ("user_id" uuid NOT NULL, "id" uuid NOT NULL, "state" text NOT NULL, "homes" integer NOT NULL, "homes_done" real NOT NULL, "files" integer NOT NULL, "lost" integer NOT NULL, "seen_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(), CONSTRAINT "packet_runs_pkey" PRIMARY KEY ("user_id"));
    ALTER TABLE "gateway"."packet_runs" ADD CONSTRAINT "packet_runs_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "gateway"."users"("id") ON DELETE CASCADE ON UPDATE NO ACTION;`;
}
