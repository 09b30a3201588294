import { useSyncExternalStore } from 'react';

/** A value outside React that screens can follow. */
export function watched<Value>(value: Value) {
  const listeners = new Set<() => void>();
  const get = () => value;
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  function set(next: Value) {
    if (next === value) return;
    value = next;
    for (const listener of [...listeners]) listener();
  }
  return { get, set, subscribe, useValue: () => useSyncExternalStore(subscribe, get) };
}
