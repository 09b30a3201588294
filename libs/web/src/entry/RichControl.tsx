import type { Field } from '@hearth/contracts';
import { useController } from 'react-hook-form';
import { Labeled } from '../ui/inputs';
import { onDemand } from '../ui/on-demand';
import type { ControlProps } from './choices';

const RichEditor = onDemand(async () => (await import('../rich-text/RichEditor')).RichEditor);

export function RichControl({ name, field, ...labeling }: ControlProps & { field: Field<'rich'> }) {
  const { ref, value, onChange } = useController<Record<string, string>>({ name }).field;
  return (
    <Labeled {...labeling}>
      {(control) => (
        <RichEditor
          {...{ control, value, onChange }}
          label={labeling.label}
          snippets={field.snippets}
          focusRef={ref}
        />
      )}
    </Labeled>
  );
}
