/** Something that shared code needs to know, and only a domain does. Its answer is given once, as the process loads. */
export class Question<Answer> {
  private given?: Answer;

  constructor(private readonly wording: string) {}

  get answer(): Answer {
    if (this.given === undefined) throw new Error(`No module answers: ${this.wording}`);
    return this.given;
  }

  /** For a module's `answers`. */
  is(answer: Answer): () => void {
    return () => void (this.given = answer);
  }
}
