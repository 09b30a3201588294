import type { Fields } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { get, useFormState } from 'react-hook-form';
import { t } from '../language/translate';
import { Notice } from '../ui/Notice';
import { labelOf } from './labels';
import type { Entry } from './use-entry';

const SHORT_FORM = 8;

function wrongFields(
  fields: Fields,
  errors: object,
  path = '',
  within = '',
): { name: string; label: string }[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const name = path + key;
    const error: unknown = get(errors, name);
    if (field.kind !== 'rows' || !Array.isArray(error))
      return error ? [{ name, label: within + labelOf(field) }] : [];
    return [...error.keys()].flatMap((index) =>
      wrongFields(field.fields, errors, `${name}.${index}.`, `${labelOf(field)} ${index + 1}: `),
    );
  });
}

/** In a short form, one error is plain at its field, which takes the focus. Otherwise they are also listed. */
export function ErrorSummary({ entry: { form, fields } }: { entry: Entry }) {
  const { errors } = useFormState({ control: form.control });
  const wrong = wrongFields(fields, errors);
  if (wrong.length < (Object.keys(fields).length > SHORT_FORM ? 1 : 2)) return null;
  const allEmpty = wrong.every(({ name }) => ![form.getValues(name)].flat().some(Boolean));
  return (
    <Notice tone="overdue">
      {allEmpty ? t('Please enter the mandatory fields') : t('Please check these fields')}
      <Box component="ul" sx={{ my: 0.5, pl: 2.5 }}>
        {wrong.map(({ name, label }) => (
          <li key={name}>
            <Link
              component="button"
              type="button"
              color="inherit"
              onClick={() => form.setFocus(name)}
              sx={{ font: 'inherit', py: 0.25, textAlign: 'left' }}
            >
              {label}
            </Link>
          </li>
        ))}
      </Box>
    </Notice>
  );
}
