import type { FormDefinition, FormRecord, Values } from '@hearth/contracts';
import {
  answer,
  call,
  dropUnsent,
  isRefusal,
  keepUnsent,
  mayPass,
  refreshAll,
  sendUnsent,
  unsentForms,
  type UnsentForm,
} from '@hearth/web';
import type { Typed } from '@hearth/web/forms';
import { mergeDrafts } from './merge';

const PAUSE_MS = 1000;

export interface Kept {
  /** `local` is typed but not on the server. `queued` is submitted but not on the server. */
  state: 'untouched' | 'saving' | 'saved' | 'local' | 'sending' | 'queued' | 'sent' | 'closed';
  reference?: string;
  /** After joining another device's draft: its single values that gave way to this one's. */
  merged?: Typed;
  refusal?: unknown;
}

interface Options extends Pick<UnsentForm, 'id' | 'page' | 'title' | 'basis'> {
  userId: string;
  form: FormDefinition;
  /** The kind's path in the API. */
  path: string;
  /** What the server last had, or what the form started with. */
  base: Typed;
  read: () => Typed;
  write: (typed: Typed) => void;
  onChange: (kept: Kept) => void;
}

/**
 * Sees that what is typed in a form reaches the server. Every change is first written to the device,
 * and is taken off it only once the server has it. One call is under way at a time.
 */
export class Keeper {
  private kept: Kept = { state: 'untouched' };
  private timer?: number;
  private turn = Promise.resolve();

  constructor(private readonly options: Options) {}

  typed(): void {
    if (['sending', 'queued', 'sent'].includes(this.kept.state)) return;
    this.storeDraft();
    if (this.kept.state === 'closed') return;
    if (this.kept.state !== 'local') this.tell({ state: 'saving' });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.flush(), PAUSE_MS);
  }

  submit(values: Values): Promise<void> {
    const { id, path, basis } = this.options;
    this.store({ method: 'post', path, body: { ...values, id, draft: basis } });
    this.tell({ state: 'sending', refusal: undefined, merged: undefined });
    return this.flush();
  }

  /** Saves the draft now, or takes a submission that is still waiting back to a draft. */
  saveDraft(): Promise<void> {
    this.storeDraft();
    if (this.kept.state === 'queued') this.tell({ state: 'local' });
    return this.flush();
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    return (this.turn = this.turn.then(() => this.send()));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  forget(): void {
    dropUnsent(this.options.userId, this.options.id);
  }

  private storeDraft(refused?: boolean): void {
    const { id, path, basis, read } = this.options;
    this.store(
      { method: 'put', path: `${path}/${id}/draft`, body: { ...basis, typed: read() } },
      refused ?? this.kept.state === 'closed',
    );
  }

  private store(request: UnsentForm['request'], refused = false): void {
    const { userId, id, page, title, basis, read, form } = this.options;
    keepUnsent(userId, {
      id,
      page,
      title,
      basis,
      request,
      refused,
      typed: read(),
      urgent: form.kind === 'incidents',
    });
  }

  private waiting(): UnsentForm | undefined {
    return unsentForms(this.options.userId).find(({ id }) => id === this.options.id);
  }

  private tell(changes: Partial<Kept>): void {
    this.kept = { ...this.kept, ...changes };
    this.options.onChange(this.kept);
  }

  private async send(): Promise<void> {
    const { userId, basis } = this.options;
    const unsent = this.waiting();
    if (!unsent && this.kept.state === 'queued') return this.askIfSent();
    if (!unsent || this.kept.state === 'closed') return;
    const submits = unsent.request.method === 'post';
    try {
      const { version, reference } = await sendUnsent<{ version?: number; reference?: string }>(
        userId,
        unsent,
      );
      Object.assign(basis, version && { version });
      this.options.base = unsent.typed;
      if (submits) void refreshAll();
      if (submits || !this.waiting()) this.tell({ state: submits ? 'sent' : 'saved', reference });
    } catch (error) {
      await this.recover(error, submits).catch(() => this.tell({ state: 'local' }));
    }
  }

  /** Another tab may have sent it. */
  private async askIfSent(): Promise<void> {
    const reference = (await this.latest().catch(() => undefined))?.completed?.reference;
    if (reference) this.tell({ state: 'sent', reference });
  }

  private latest(): Promise<FormRecord> {
    return answer(call<FormRecord>('get', `${this.options.path}/${this.options.id}`));
  }

  private async recover(error: unknown, submits: boolean): Promise<void> {
    if (mayPass(error) || isRefusal(error, 401)) {
      if (isRefusal(error, 401)) void refreshAll();
      return this.tell({ state: this.waiting()?.request.method === 'post' ? 'queued' : 'local' });
    }
    if (isRefusal(error, 410)) {
      this.storeDraft(true);
      return this.tell({ state: 'closed' });
    }
    this.storeDraft();
    if (isRefusal(error, 409)) await this.join();
    else this.tell({ state: 'local', refusal: error });
    if (submits || isRefusal(error, 409)) await this.send();
  }

  private async join(): Promise<void> {
    const { form, basis, read, write } = this.options;
    const { draft } = await this.latest();
    if (!draft) return;
    const { merged, dropped } = mergeDrafts(form.fields, this.options.base, read(), draft.typed);
    basis.version = draft.version;
    write(merged);
    this.storeDraft();
    this.tell({
      state: 'saving',
      merged: Object.fromEntries(dropped.map((name) => [name, draft.typed[name]])),
    });
  }
}
