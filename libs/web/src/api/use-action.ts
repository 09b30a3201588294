import { useMutation, type UseMutationOptions } from '@tanstack/react-query';
import { useRef } from 'react';

/** A mutation that is not started again while it runs. `isPending` comes too late for a double click. */
export function useAction<Result, Given = void>(options: UseMutationOptions<Result, Error, Given>) {
  const running = useRef(false);
  const action = useMutation({
    ...options,
    onSettled(...outcome) {
      running.current = false;
      return options.onSettled?.(...outcome);
    },
  });
  const mutate: typeof action.mutate = (...given) => {
    if (running.current) return;
    running.current = true;
    action.mutate(...given);
  };
  return { ...action, mutate };
}
