// The runs in this folder, imported so that tests need no permission.
import errorsIn from "./errors.seed1.stdin" with { type: "text" };
import errorsOut from "./errors.seed1.stdout" with { type: "text" };
import errorsErr from "./errors.seed1.stderr" with { type: "text" };
import fullBoardIn from "./full_board.seed4.stdin" with { type: "text" };
import fullBoardOut from "./full_board.seed4.stdout" with { type: "text" };
import fullBoardErr from "./full_board.seed4.stderr" with { type: "text" };
import menuIn from "./menu.seed5.stdin" with { type: "text" };
import menuOut from "./menu.seed5.stdout" with { type: "text" };
import menuErr from "./menu.seed5.stderr" with { type: "text" };
import mixedAIn from "./mixed_a.seed1700000000.stdin" with { type: "text" };
import mixedAOut from "./mixed_a.seed1700000000.stdout" with { type: "text" };
import mixedAErr from "./mixed_a.seed1700000000.stderr" with { type: "text" };
import mixedBIn from "./mixed_b.seed42.stdin" with { type: "text" };
import mixedBOut from "./mixed_b.seed42.stdout" with { type: "text" };
import mixedBErr from "./mixed_b.seed42.stderr" with { type: "text" };
import namesIn from "./names.seed3.stdin" with { type: "text" };
import namesOut from "./names.seed3.stdout" with { type: "text" };
import namesErr from "./names.seed3.stderr" with { type: "text" };
import subtractAIn from "./subtract_a.seed2.stdin" with { type: "text" };
import subtractAOut from "./subtract_a.seed2.stdout" with { type: "text" };
import subtractAErr from "./subtract_a.seed2.stderr" with { type: "text" };
import subtractBIn from "./subtract_b.seed2.stdin" with { type: "text" };
import subtractBOut from "./subtract_b.seed2.stdout" with { type: "text" };
import subtractBErr from "./subtract_b.seed2.stderr" with { type: "text" };

export const RUNS = [
  { name: "errors", seed: 1, stdin: errorsIn, stdout: errorsOut, stderr: errorsErr },
  { name: "full_board", seed: 4, stdin: fullBoardIn, stdout: fullBoardOut, stderr: fullBoardErr },
  { name: "menu", seed: 5, stdin: menuIn, stdout: menuOut, stderr: menuErr },
  { name: "mixed_a", seed: 1700000000, stdin: mixedAIn, stdout: mixedAOut, stderr: mixedAErr },
  { name: "mixed_b", seed: 42, stdin: mixedBIn, stdout: mixedBOut, stderr: mixedBErr },
  { name: "names", seed: 3, stdin: namesIn, stdout: namesOut, stderr: namesErr },
  { name: "subtract_a", seed: 2, stdin: subtractAIn, stdout: subtractAOut, stderr: subtractAErr },
  { name: "subtract_b", seed: 2, stdin: subtractBIn, stdout: subtractBOut, stderr: subtractBErr },
];
