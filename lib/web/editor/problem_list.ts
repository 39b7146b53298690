/** Problems of a world, each of which leads to its line. */
import type { Problem } from "../../adventure/check/problem.ts";
import { button, h } from "../ui/dom.ts";

export function problemList(
  problems: readonly Problem[],
  goTo: (line: number) => void,
): HTMLElement {
  const items = problems.map(({ line, severity, cause }) => {
    const place = h("b", `Line ${line}, ${severity}: `);
    return h(`li.${severity}`, button([place, cause], () => goTo(line)));
  });
  return h("ul.problems", items);
}
