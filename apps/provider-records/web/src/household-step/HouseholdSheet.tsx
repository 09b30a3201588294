import { householdParts, type HouseholdStep } from '@hearth/provider-records-contract';
import {
  Box,
  Button,
  Card,
  formatDay,
  Inline,
  Muted,
  Part,
  Rows,
  t,
  Typography,
  Unseen,
  useUrlState,
} from '@hearth/web';
import { Sheet } from '@hearth/web/records';
import { addressLine } from '../household/places';
import { HouseholdForm, type Entry } from './HouseholdForm';

function wordsOf(row: Entry): [name: string, detail?: string | null] {
  if ('street' in row) return [addressLine(row)];
  if ('pet' in row) return [row.quantity > 1 ? `${row.pet} (${row.quantity})` : row.pet];
  if ('plate' in row) return [row.name, row.plate];
  const born = row.birthDate ? formatDay(row.birthDate) : t('No date of birth yet');
  return [row.name, `${t(row.type)} · ${born}`];
}

function EntryRow({ row, onEdit }: { row: Entry; onEdit: () => void }) {
  const [name, detail] = wordsOf(row);
  return (
    <li>
      <Inline sx={{ px: 2, py: 1, minHeight: 56 }}>
        <Box sx={{ flex: '1 1 7rem', minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
          <Muted>{detail}</Muted>
        </Box>
        {row.mayChange !== 'nothing' && (
          <Button onClick={onEdit}>
            {t('Edit')}
            <Unseen> {name}</Unseen>
          </Button>
        )}
      </Inline>
    </li>
  );
}

export function HouseholdSheet({ step, onClose }: { step: HouseholdStep; onClose: () => void }) {
  const { search, change } = useUrlState();
  const show = (row: string | null) => change({ row }, { replace: true });
  const chosen = search.get('row');
  const words = {
    members: { title: t('Who lives with you'), add: t('Add a person') },
    pets: { title: t('Pets'), add: t('Add a pet') },
    vehicles: { title: t('Vehicles that will carry children'), add: t('Add a vehicle') },
    addresses: { title: t('Where you live'), add: t('Add your address') },
  };

  for (const part of householdParts) {
    const row = step[part].find(({ id }) => id === chosen);
    if (row || chosen === part)
      return (
        <Sheet title={row ? wordsOf(row)[0] : words[part].add} onClose={() => show(null)}>
          <HouseholdForm key={chosen} {...{ part, row }} onClose={() => show(null)} />
        </Sheet>
      );
  }
  return (
    <Sheet title={t('Your household')} onClose={onClose}>
      <Typography>
        {t('Your checklist follows from this. Leave out children who are in foster care.')}
      </Typography>
      {householdParts.map((part) => (
        <Part key={part} title={words[part].title}>
          {step[part].length > 0 && (
            <Card flush>
              <Rows>
                {step[part].map((row) => (
                  <EntryRow key={row.id} row={row} onEdit={() => show(row.id)} />
                ))}
              </Rows>
            </Card>
          )}
          {(part !== 'addresses' || step.addresses.length === 0) && (
            <Button variant="outlined" onClick={() => show(part)}>
              {words[part].add}
            </Button>
          )}
        </Part>
      ))}
      <Muted>
        {t('To add a caregiver, or to change what has no Edit button, ask your worker.')}
      </Muted>
      <Button variant="contained" onClick={onClose}>
        {t('Back to your checklist')}
      </Button>
    </Sheet>
  );
}
