import { SqlMigration } from '@hearth/server/database';
import { application } from './samples/application';

/** The sample licensing templates name it. */
export const APPLICATION_ID = '7c1d0a52-3b8e-4f0a-9d46-5e2f8a91c7b3';

export class SampleApplication extends SqlMigration {
  readonly name = 'SampleApplication1798721691002';
  protected readonly sql = `
    INSERT INTO forms.designs (id, draft, sample) VALUES ('${APPLICATION_ID}', $json$${JSON.stringify(application)}$json$, true);
  `;
}
