import { SqlMigration } from '@hearth/server/database';

export class ReferenceLinks extends SqlMigration {
  readonly name = 'ReferenceLinks1798721724649';
  protected readonly sql = `
    CREATE TABLE "provider_records"."reference_links" ("token_hash" text NOT NULL, "submission_id" uuid NOT NULL, "email" text NOT NULL, "mailed_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(), CONSTRAINT "reference_links_pkey" PRIMARY KEY ("token_hash"));
    CREATE INDEX "reference_links_submission_id_idx" ON "provider_records"."reference_links"  ("submission_id") ;
    ALTER TABLE "provider_records"."submissions" ADD "email" text;
    ALTER TABLE "provider_records"."reference_links" ADD CONSTRAINT "reference_links_submission_id_fkey" FOREIGN KEY ("submission_id") REFERENCES "provider_records"."submissions"("id") ON DELETE CASCADE ON UPDATE NO ACTION;`;
}
