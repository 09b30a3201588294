import { SqlMigration } from '@hearth/server/database';
import { clothing } from './samples/clothing';
import { drill } from './samples/drill';
import { permission } from './samples/permission';
import { vehicles } from './samples/vehicles';

export const samples = {
  drill: { id: '25b12190-25c4-4753-af26-a0cb40e71ded', draft: drill },
  clothing: { id: 'f649c976-1a23-41d4-8ad2-ef08b156f7b7', draft: clothing },
  permission: { id: 'cc260505-4881-491e-8eff-eeda49378944', draft: permission },
  vehicles: { id: '1ec4a84e-c031-4981-8a3a-90354344409b', draft: vehicles },
};

/** Unpublished, for the agency to review. */
export class SampleForms extends SqlMigration {
  readonly name = 'SampleForms1798708200000';
  protected readonly sql = `
    INSERT INTO forms.designs (id, draft, sample)
    SELECT id, draft, true
    FROM jsonb_to_recordset($json$${JSON.stringify(Object.values(samples))}$json$) AS one (id uuid, draft jsonb);
  `;
}
