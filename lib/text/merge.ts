/** Puts reports about a file into the order of its lines, without holding them. */

/** Each source must be in that order itself. On one line, the earlier comes first. */
export function* mergeByLine<T extends { readonly line: number }>(
  sources: readonly Iterator<T>[],
): Generator<T> {
  const heads = sources.map((source): T | undefined => source.next().value);
  while (true) {
    let least = -1;
    heads.forEach((head, i) => {
      if (head && (least < 0 || head.line < heads[least]!.line)) least = i;
    });
    if (least < 0) return;
    yield heads[least]!;
    heads[least] = sources[least].next().value;
  }
}
