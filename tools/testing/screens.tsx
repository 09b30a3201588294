import { readQuery } from '@hearth/web';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render } from '@testing-library/react';

/** Draws a screen whose reads, by their paths, have been answered. */
export function showScreen(screen, answers) {
  const client = new QueryClient({
    defaultOptions: { queries: { staleTime: Infinity, gcTime: Infinity } },
  });
  for (const [path, answer] of Object.entries(answers))
    client.setQueryData(readQuery(path).queryKey, answer);
  return render(<QueryClientProvider client={client}>{screen}</QueryClientProvider>);
}
