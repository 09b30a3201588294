import type { Values } from '@hearth/contracts';
import { formKinds, type FormDefinition, type FormRecord } from '@hearth/forms-contract';
import {
  answer,
  call,
  dropUnsent,
  findUnsent,
  isRefusal,
  isWrite,
  keepUnsent,
  mustWait,
  refreshAll,
  sendUnsent,
  signal,
  type Clash,
  type HeldWrite,
  type Write,
} from '@hearth/web';
import type { Typed } from '@hearth/web/forms';
import pTimeout from 'p-timeout';
import { mergeDrafts, same } from './merge';
import { withRowIds } from './rows';

const PAUSE_MS = 1000;
/** After this, a person is told that it waits on the device, and can go on. */
const PATIENCE_MS = 8000;

export interface Kept {
  /** `local` is typed but not on the server. `queued` is submitted but not on the server. */
  state: 'untouched' | 'saving' | 'saved' | 'local' | 'sending' | 'queued' | 'sent' | 'closed';
  reference?: string;
  /** Set from when another device's changes are joined in until the person has seen them. */
  clashes?: Clash[];
  refusal?: unknown;
}

interface Options extends Required<Pick<Write, 'id' | 'page' | 'title' | 'basis'>> {
  userId: string;
  form: FormDefinition;
  /** The home's date. */
  today: () => string;
  /** The kind's path in the API. */
  path: string;
  /** What the server last had, or what the form started with. */
  base: Typed;
  kept: Kept;
  read: () => Typed;
  write: (typed: Typed) => void;
  onChange: (kept: Kept) => void;
}

/**
 * Sees that what is typed in a form reaches the server. Every change is first written to the device,
 * and is taken off it only once the server has it. One call is under way at a time.
 */
export class Keeper {
  private kept: Kept;
  private timer?: number;
  private turn = Promise.resolve();

  constructor(private readonly options: Options) {
    this.kept = options.kept;
  }

  /** What the server last had. */
  get base(): Typed {
    return this.options.base;
  }

  typed(): void {
    if (['sending', 'queued', 'sent'].includes(this.kept.state)) return;
    this.storeDraft();
    if (this.kept.state === 'closed') return;
    if (this.kept.state !== 'local') this.tell({ state: 'saving' });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.flush(), PAUSE_MS);
  }

  /** Nothing is submitted over a merge that the person has not seen. */
  submit(values: Values): Promise<void> {
    if (this.kept.clashes) return Promise.resolve();
    const { id, path, basis, form, today } = this.options;
    const built = form.built && { definitionId: form.built.definitionId, finishedOn: today() };
    this.store({ method: 'post', path, body: { ...values, ...built, id, draft: basis } });
    this.tell({ state: 'sending', refusal: undefined });
    return this.flush();
  }

  /** The person has seen the merge, and what they chose is in the form. */
  settle(): Promise<void> {
    this.tell({ clashes: undefined });
    return this.saveDraft();
  }

  /** Saves the draft now, or takes a submission that is still waiting back to a draft. */
  saveDraft(): Promise<void> {
    this.storeDraft();
    if (this.kept.state === 'queued') this.tell({ state: 'local' });
    return this.flush();
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.turn = this.turn.then(() => this.send());
    return pTimeout(this.turn, {
      milliseconds: signal.get() ? PATIENCE_MS : PAUSE_MS,
      fallback: () => void (this.waiting() && !this.isHeld() && this.wait()),
    });
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  forget(): void {
    void dropUnsent(this.options.userId, this.options.id);
  }

  /** Another device's value is not saved over until the person has chosen. */
  private isHeld(): boolean {
    return this.kept.state === 'closed' || Boolean(this.kept.clashes?.length);
  }

  private storeDraft(refused?: boolean): void {
    const { id, path, basis, read, form } = this.options;
    const built = form.built && { definitionId: form.built.definitionId };
    this.store(
      { method: 'put', path: `${path}/${id}/draft`, body: { ...basis, ...built, typed: read() } },
      refused ?? this.isHeld(),
    );
  }

  private store(request: Write['request'], refused = false): void {
    const { userId, id, page, title, basis, base, read, form } = this.options;
    void keepUnsent(userId, {
      id,
      kind: form.kind,
      form: form.built,
      draft: request.method === 'put',
      page,
      title,
      basis,
      base,
      clashes: this.kept.clashes,
      request,
      refused,
      typed: read(),
      urgent: Boolean(formKinds[form.kind].reviewHours),
    });
  }

  private waiting(): HeldWrite | undefined {
    const entry = findUnsent(this.options.userId, this.options.id);
    return entry && isWrite(entry) ? entry : undefined;
  }

  private tell(changes: Partial<Kept>): void {
    this.kept = { ...this.kept, ...changes };
    this.options.onChange(this.kept);
  }

  private async send(): Promise<void> {
    const { basis, form } = this.options;
    const unsent = this.waiting();
    if (!unsent && ['queued', 'sending'].includes(this.kept.state)) return this.askIfSent();
    if (!unsent && ['local', 'saving'].includes(this.kept.state))
      return this.tell({ state: 'saved' });
    if (!unsent || this.isHeld()) return;
    const submits = unsent.request.method === 'post';
    try {
      const sent = await sendUnsent<{ version?: number; reference?: string }>(unsent);
      // It has changed meanwhile, or another tab has sent it.
      if (!sent) return this.waiting() || !submits ? undefined : await this.askIfSent();
      const { version, reference } = sent.answer;
      Object.assign(basis, version && { version });
      this.options.base = withRowIds(form.fields, unsent.typed ?? {});
      if (submits || !this.waiting()) this.tell({ state: submits ? 'sent' : 'saved', reference });
    } catch (error) {
      await this.recover(error, submits).catch(() => this.wait());
    }
  }

  /** Another tab may have sent it, or taken it back to a draft. */
  private async askIfSent(): Promise<void> {
    const record = await this.latest().catch(() => undefined);
    if (record?.completed) this.tell({ state: 'sent', reference: record.completed.reference });
    else if (record && !this.waiting()) this.tell({ state: 'saved' });
  }

  private latest(): Promise<FormRecord> {
    return answer(call<FormRecord>('get', `${this.options.path}/${this.options.id}`));
  }

  private wait(): void {
    this.tell({ state: this.waiting()?.request.method === 'post' ? 'queued' : 'local' });
  }

  private async recover(error: unknown, submits: boolean): Promise<void> {
    if (mustWait(error)) {
      if (isRefusal(error, 401)) void refreshAll();
      return this.wait();
    }
    if (isRefusal(error, 410)) {
      this.storeDraft(true);
      return this.tell({ state: 'closed' });
    }
    if (isRefusal(error, 409)) return this.join();
    this.storeDraft();
    this.tell({ state: 'local', refusal: error });
    if (submits) await this.send();
  }

  /** Takes in what another device saved. If that changes the form, a submission becomes a draft again. */
  private async join(): Promise<void> {
    const { form, basis, base, read, write } = this.options;
    const { draft, completed } = await this.latest();
    if (!draft) return completed ? this.send() : this.wait();
    const [ours, theirs] = [read(), withRowIds(form.fields, draft.typed)];
    const { merged, clashes } = mergeDrafts(form.fields, base, ours, theirs);
    const request = this.waiting()?.request;
    basis.version = draft.version;
    this.options.base = theirs;

    if (clashes.length > 0 || !same(merged, ours)) {
      this.tell({ state: clashes.length > 0 ? 'local' : 'saving', clashes });
      write(merged);
      this.storeDraft();
    } else if (request?.method === 'post') {
      this.store({ ...request, body: { ...request.body, draft: basis } });
    } else {
      this.storeDraft();
    }
    await this.send();
  }
}
