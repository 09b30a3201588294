import { formKinds, type FormKindName } from '@hearth/forms-contract';

/** The form before its home is chosen. `from` is the home and the id of one whose words it starts with. */
export const choosingHome = (kind: FormKindName, from?: string) =>
  `${formKinds[kind].paths.new}?${new URLSearchParams({ provider: '', ...(from && { from }) })}`;
