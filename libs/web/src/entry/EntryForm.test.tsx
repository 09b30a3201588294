import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { Refusal } from '../api/client';
import { dropAllOf, unsentOf } from '../outbox/store';
import { CallerContext } from '../session/session';
import { EntryForm } from './EntryForm';
import { useEntry } from './use-entry';

const fields = {
  name: { kind: 'text', label: 'Course', required: true },
  units: { kind: 'number', label: 'Hours', required: true, min: 0, max: 2000, decimals: 2 },
};

function Form({ send }) {
  const entry = useEntry({ draftName: 'course', fields });
  return (
    <EntryForm entry={entry} onSubmit={entry.submit(send)}>
      <button>Send</button>
    </EntryForm>
  );
}

const show = (send, id = 'grace') =>
  render(
    <QueryClientProvider
      client={new QueryClient({ defaultOptions: { mutations: { gcTime: Infinity } } })}
    >
      <CallerContext value={{ id }}>
        <Form send={send} />
      </CallerContext>
    </QueryClientProvider>,
  );

async function fillAndSend(hours) {
  await user.type(screen.getByLabelText('Course'), 'CPR');
  await user.type(screen.getByLabelText('Hours'), hours);
  await user.click(screen.getByText('Send'));
}

beforeEach(() => dropAllOf('grace'));

test('errors are listed together, and the first wrong field takes the focus', async () => {
  const send = jest.fn();
  show(send);
  await user.click(screen.getByText('Send'));
  expect((await screen.findByText(/Please enter the mandatory fields/)).textContent).toContain(
    'CourseHours',
  );
  expect(document.activeElement).toBe(screen.getByLabelText('Course'));
  expect(send).not.toHaveBeenCalled();
});

test.each(['1.5', ' 1,5', '1.50'])('"%s" hours are one and a half', async (typed) => {
  const send = jest.fn().mockResolvedValue({});
  show(send);
  await fillAndSend(typed);
  expect(send.mock.calls[0][0].values).toEqual({ name: 'CPR', units: 1.5 });
});

test('"1,204.5" is read as people in the United States mean it, and "two" is refused', async () => {
  const send = jest.fn().mockResolvedValue({});
  show(send);
  await fillAndSend('1,204.5');
  await waitFor(() => expect(send.mock.calls[0][0].values.units).toBe(1204.5));
  await waitFor(() => expect(screen.getByLabelText('Hours').value).toBe(''));
  await fillAndSend('two');
  expect((await screen.findByRole('alert')).textContent).toBe('Enter a number');
});

test('after a failure and a reload, the same words go out under the same id, and then the draft is gone', async () => {
  const send = jest.fn().mockRejectedValueOnce(new Refusal(0, 'No signal')).mockResolvedValue({});
  const { unmount } = show(send);
  await fillAndSend('2');
  await screen.findByText('No signal');
  unmount();

  show(send);
  await user.click(screen.getByText('Send'));
  expect(send.mock.calls[1]).toEqual(send.mock.calls[0]);
  await waitFor(() => expect(unsentOf('grace')).toEqual([]));
});

test("one person never gets another's draft", async () => {
  const { unmount } = show(jest.fn());
  await user.type(screen.getByLabelText('Course'), 'Private');
  unmount();
  show(jest.fn(), 'samuel');
  expect(screen.getByLabelText('Course').value).toBe('');
});
