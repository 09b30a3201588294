import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { FieldsForm } from './FieldsForm';

const snippets = [{ label: "Child's name", text: '{{child name}}' }];
const fields = { text: { kind: 'rich', label: 'Text', required: true, snippets } };

async function show(initial) {
  const send = jest.fn();
  render(
    <QueryClientProvider
      client={new QueryClient({ defaultOptions: { mutations: { gcTime: Infinity } } })}
    >
      <FieldsForm {...{ fields, initial, send }} submitLabel="Save" />
    </QueryClientProvider>,
  );
  await screen.findByRole('textbox', { name: 'Text' }, { timeout: 20_000 });
  return async () => {
    await user.click(screen.getByText('Save'));
    await waitFor(() => expect(send).toHaveBeenCalled());
    return send.mock.calls[0][0].values.text;
  };
}

// jsdom lays nothing out, and the editor asks where its cursor is.
Range.prototype.getClientRects = () => [];
Range.prototype.getBoundingClientRect = () => document.body.getBoundingClientRect();
window.scrollBy = () => undefined;

test('a snippet goes in at the cursor', async () => {
  const saved = await show({ text: '<p>, who lives here</p>' });
  await user.click(screen.getByText('Insert'));
  await user.click(screen.getByText("Child's name"));
  expect(await saved()).toBe('<p>{{child name}}, who lives here</p>');
});

test('a link is typed without its https, and one that is no address is refused', async () => {
  const saved = await show({});
  await user.click(screen.getByLabelText('Add or change a link'));
  await user.keyboard('our site{Enter}');
  expect(screen.getByRole('alert').textContent).toBe('Enter a web address like www.example.org');
  await user.clear(screen.getByLabelText('Where the link leads'));
  await user.keyboard('www.example.org{Enter}');
  expect(await saved()).toContain('href="https://www.example.org/">www.example.org</a>');
});

test('the arrow keys move along the toolbar, which is one stop for Tab', async () => {
  await show({});
  await user.tab();
  await user.keyboard('{ArrowRight}{ArrowRight}');
  expect(document.activeElement).toBe(screen.getByLabelText('Bold'));
  await user.tab();
  expect(document.activeElement).toBe(screen.getByRole('textbox'));
});
