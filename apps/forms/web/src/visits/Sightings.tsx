import {
  childrenOn,
  sightingNames,
  sightings,
  type RosterHome,
  type Sighting,
} from '@hearth/forms-contract';
import { Box, Muted, Part, t, tell } from '@hearth/web';
import { OptionGroup, useController, useFormContext, useWatch } from '@hearth/web/forms';

type Typed = Record<Sighting, string[]> & { date: string };

/** Asks of each child who was in the home on the form's day how they were seen. */
export function Sightings({ home }: { home: RosterHome }) {
  const { control, setValue, trigger } = useFormContext<Typed>();
  const [date, ...lists] = useWatch({ control, name: ['date', ...sightingNames] });
  // The form's error about the children is this field's.
  const { field, fieldState } = useController({ control, name: 'seenAlone' });
  const { error } = fieldState;
  const children = childrenOn(home.children, date);
  const chosenFor = (id: string) => sightingNames.filter((_, index) => lists[index]?.includes(id));
  const asked = children.find(({ id }) => chosenFor(id).length !== 1) ?? children[0];

  function choose(id: string, sighting?: string) {
    for (const [index, name] of sightingNames.entries()) {
      const others = (lists[index] ?? []).filter((one) => one !== id);
      setValue(name, name === sighting ? [...others, id] : others);
    }
    if (error) void trigger('seenAlone');
  }
  return (
    <Box sx={{ mt: 1.5 }}>
      <Part title={t('Children')}>
        {children.length === 0 && <Muted>{t('No child was placed here on that day.')}</Muted>}
        {children.map(({ id, name }) => (
          <OptionGroup
            key={id}
            type="radio"
            label={name}
            options={sightingNames.map((value) => ({ value, label: t(sightings[value].label) }))}
            chosen={chosenFor(id)}
            inputRef={id === asked?.id ? field.ref : undefined}
            error={id === asked?.id && error ? tell(error) : undefined}
            onChange={([sighting]) => choose(id, sighting)}
          />
        ))}
      </Part>
    </Box>
  );
}
