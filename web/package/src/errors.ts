/** Options, any one set of which would settle an error or a note. */
export type Remedy = Record<string, string | number | boolean>;

/** Something to know about an answer, or why there is none. */
export interface Note {
  /** A stable name for the cause, such as "odd-pool". */
  code: string;
  message: string;
  remedies: Remedy[];
}

/** The library's refusal. A value of the wrong type, or a foreign option, is a TypeError instead. */
export class DicepickError extends Error implements Note {
  override name = "DicepickError";
  readonly code: string;
  readonly remedies: Remedy[];

  constructor({ code, message, remedies }: Note) {
    super(message);
    this.code = code;
    this.remedies = remedies;
  }
}
