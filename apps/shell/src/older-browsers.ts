// What we use and Safari 15.4 lacks. The build refuses anything else that is newer: see tools/build/browsers.js.

function supply(owner: object, name: string, value: unknown) {
  if (!(name in owner))
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

for (const [name, inPlace] of [
  ['toSorted', 'sort'],
  ['toReversed', 'reverse'],
  ['toSpliced', 'splice'],
] as const) {
  supply(Array.prototype, name, function (this: unknown[], ...given: unknown[]) {
    const copy = [...this];
    Reflect.apply(copy[inPlace], copy, given);
    return copy;
  });
}

supply(Array.prototype, 'with', function (this: unknown[], index: number, value: unknown) {
  return this.toSpliced(index, 1, value);
});

supply(AbortSignal, 'timeout', (ms: number) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('signal timed out', 'TimeoutError')), ms);
  return controller.signal;
});
