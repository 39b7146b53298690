import type { Change } from "./state.ts";

/** What a command says and does. Without a change it costs no turn. */
export interface Reply {
  readonly text: string;
  readonly change?: Change;
  /** After a question: the reply to the next line, if that answers it. */
  readonly answer?: (line: string) => Reply | undefined;
}
