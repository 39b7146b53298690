/** One thing in the trash. */

export interface TrashRow {
  readonly label: string;
  /** What tells it from others of that label. */
  readonly detail: string;
  readonly time: number;
  /** The records that go if it is deleted for good. */
  readonly names: readonly string[];
  /** An adventure's save, which can be downloaded even if its world is gone. */
  readonly save?: string;
  /** Returns where to go next, and what to say there. A game needs its world for that. */
  putBack?(): { address: string; remark?: string };
}

export const MADE_WAY = "It is back. The game that was here is in the trash.";
