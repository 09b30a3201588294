import { ruleErrors, type FieldError, type Section, type Values } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import { loadLookups } from '../agency/agency';
import type { Db } from '../database/database';
import { requireOwnUploads } from '../files/uploads';
import { invalid } from '../http/problem';
import { linkedTable } from './section-table';
import { fromList } from './spelling';

/**
 * Checks what a schema cannot: the agency's lists, links, and rules across fields. `trusted` holds
 * what the row had before. Returns the entered values, spelled as the lists spell them.
 */
export async function checkValues(
  tx: Db,
  section: Section,
  visit: RowVisit,
  entered: Values,
  trusted: Values = {},
): Promise<Values> {
  const lookups = await loadLookups(tx);
  const checked = { ...entered };
  const errors: FieldError[] = [];

  for (const [name, field] of Object.entries(section.fields)) {
    const value = entered[name];
    if (typeof value !== 'string' || value === trusted[name]) continue;
    if (field.kind === 'file') await requireOwnUploads(tx, visit, name, [value]);
    if (field.kind === 'row') {
      const inHome = { id: value, providerId: visit.home.id };
      if (!(await tx.existsBy(linkedTable(section, field), inHome))) {
        errors.push({ field: name, message: 'Choose someone from this home' });
      }
    }
    const reading = fromList(field, value, lookups);
    if ('error' in reading) errors.push({ field: name, message: reading.error });
    else checked[name] = reading.value;
  }

  errors.push(...ruleErrors(section.fields, { ...trusted, ...checked }, visit.home.today));
  if (errors.length > 0) throw invalid(errors);
  return checked;
}
