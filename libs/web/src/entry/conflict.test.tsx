import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { Refusal } from '../api/client';
import { FieldsForm } from './FieldsForm';

const fields = {
  dosage: { kind: 'text', label: 'Dosage' },
  frequency: { kind: 'text', label: 'Frequency' },
  notes: { kind: 'text', label: 'Notes', multiline: true },
};
const opened = { version: 1, dosage: '25 mg', frequency: 'Daily', notes: null };

let stored, sent;
beforeEach(() => {
  sessionStorage.clear();
  [stored, sent] = [opened, 0];
});

async function send({ values, version }) {
  sent++;
  if (version !== stored.version) throw new Refusal(409, 'Stale');
  stored = { ...values, version: version + 1 };
}

const show = () =>
  render(
    <QueryClientProvider
      client={new QueryClient({ defaultOptions: { mutations: { gcTime: Infinity } } })}
    >
      <FieldsForm
        {...{ fields, send }}
        draftName="drug"
        editing={{ record: stored, reread: async () => stored }}
        submitLabel="Save"
      />
    </QueryClientProvider>,
  );
const colleagueSaves = (changes) =>
  (stored = { ...stored, ...changes, version: stored.version + 1 });

async function retype(label, text) {
  await user.clear(screen.getByLabelText(label));
  await user.type(screen.getByLabelText(label), text);
}

async function continueAndSave() {
  await user.click(screen.getByText('Continue'));
  const notice = await screen.findByText(/not saved yet/);
  await waitFor(() => expect(document.activeElement.contains(notice)).toBe(true));
  await user.click(screen.getByText('Save'));
}

test('a conflict shows both values, and no Enter gets past it without a choice', async () => {
  show();
  await retype('Notes', 'With food');
  await retype('Dosage', '30 mg');
  colleagueSaves({ dosage: '50 mg', frequency: 'Nightly', notes: 'Crush it' });
  await user.keyboard('{Enter}');
  const dialog = await screen.findByRole('alertdialog');
  expect(dialog.textContent).toMatch(/Saved now: 50 mg.*You typed: 30 mg.*Frequency.*Nightly/);

  await user.keyboard('{Enter}{Escape}');
  await user.click(screen.getByText('Continue'));
  expect(screen.getAllByText('Choose one')).toHaveLength(2);
  expect(sent).toBe(1);

  await user.click(screen.getByLabelText('Saved now: 50 mg'));
  await user.click(screen.getByLabelText('Keep both'));
  await continueAndSave();
  expect(stored).toEqual({
    version: 3,
    dosage: '50 mg',
    frequency: 'Nightly',
    notes: 'Crush it\n\nWith food',
  });
});

test('nobody is in conflict with their own earlier try', async () => {
  show();
  await retype('Dosage', '30 mg');
  colleagueSaves({ dosage: '30 mg' });
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(stored.version).toBe(3));
  expect(screen.queryByRole('alertdialog')).toBeNull();
});

test('a draft that a colleague has overtaken needs the same choice, also after another reload', async () => {
  const first = show();
  await retype('Dosage', '30 mg');
  first.unmount();
  colleagueSaves({ dosage: '50 mg' });
  show().unmount();
  show();
  await user.click(await screen.findByLabelText('You typed: 30 mg'));
  await user.click(screen.getByText('Continue'));
  await user.click(screen.getByText('Save'));
  expect(stored).toMatchObject({ version: 3, dosage: '30 mg' });
});

test('a double click sends once, however soon the first is answered', async () => {
  show();
  const save = screen.getByText('Save');
  fireEvent.click(save, { detail: 1 });
  fireEvent.click(save, { detail: 1 });
  await waitFor(() => expect(stored.version).toBe(2));
  await waitFor(() => expect(save.matches(':disabled')).toBe(false));
  fireEvent.click(save, { detail: 2 });
  await user.tab();
  expect(sent).toBe(1);
});
