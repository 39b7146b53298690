/** Shifts the rooms of a sheet, to make space and to bring exits into line. */
import { occupants, type Push, pushOf } from "./push.ts";
import type { Place, Sheet } from "./sheet.ts";
import { back, type Side, WALLS } from "./sides.ts";

/** Rooms that are further out of line than this many pushes are left so. */
const MOST_PUSHES = 24;
const TIGHTENING_ROUNDS = 4;

export class Shifter {
  #effort: number;

  /** It shifts nothing more once its pushes have looked at `effort` cells. */
  constructor(effort: number) {
    this.#effort = effort;
  }

  /** Frees the cell beside a room, if it can. */
  makeSpace(place: Place, { dx, dy }: Side): boolean {
    const { sheet } = place;
    const isFree = (): boolean => sheet.isFree(place.x + dx, place.y + dy);
    if (isFree()) return true;
    const others = occupants(sheet, place.x + dx, place.y + dy);
    for (const push of this.#partings(others, [place], WALLS)) {
      sheet.shift(push.places, push.towards);
      if (isFree()) return true;
      sheet.shift(push.places, back(push.towards));
    }
    return false;
  }

  /** Puts `to` on that side of `from`, with nothing between, or changes nothing. */
  align(from: Place, side: Side, to: Place): boolean {
    const done: Push[] = [];
    while (done.length < MOST_PUSHES) {
      const pushes = this.#remedies(from, side, to);
      if (!pushes) return true;
      if (pushes.length === 0) break;
      from.sheet.shift(pushes[0].places, pushes[0].towards);
      done.push(pushes[0]);
    }
    for (const { places, towards } of done.reverse()) {
      from.sheet.shift(places, back(towards));
    }
    return false;
  }

  /** Takes up the slack that shifting has left in a sheet's lines. */
  tighten(sheet: Sheet): void {
    for (let round = 0; round < TIGHTENING_ROUNDS; round++) {
      if (!sheet.isStretched || this.#effort <= 0) return;
      for (const side of WALLS) {
        for (const place of [...sheet.places()]) this.#pullIn(place, side);
      }
    }
  }

  #pullIn(place: Place, side: Side): void {
    const { sheet } = place;
    if (!(place.sides & side.bit)) return;
    while (!sheet.at(place.x + side.dx, place.y + side.dy)) {
      const end = sheet.end(place.x, place.y, side);
      const push = this.#push([place], side, [end]);
      // Slack is passed on even at no gain: the next room may take it up.
      if (!push || push.growth > 0) return;
      sheet.shift(push.places, side);
    }
  }

  /** The pushes that bring two rooms nearer to a clear line, unless it is clear. */
  #remedies(from: Place, side: Side, to: Place): Push[] | undefined {
    const { dx, dy } = side;
    const [x, y] = [to.x - from.x, to.y - from.y];
    const length = Math.max(x * dx, y * dy, 1);
    const [offX, offY] = [length * dx - x, length * dy - y];
    if (offX || offY) {
      const ways = WALLS.filter((wall) => wall.dx * offX + wall.dy * offY > 0);
      return this.#partings([to], [from], ways);
    }
    for (let step = 1; step < length; step++) {
      const blocker = from.sheet.at(from.x + step * dx, from.y + step * dy);
      if (!blocker) continue;
      const ways = WALLS.filter(({ axis }) => axis !== side.axis);
      return this.#partings([blocker], [from, to], ways);
    }
  }

  /** The ways to move `some` against `others`, or those against them, best first. */
  #partings(some: Place[], others: Place[], ways: readonly Side[]): Push[] {
    if (this.#effort <= 0) return [];
    return ways.flatMap((way) => [
      this.#push(some, way, others) ?? [],
      this.#push(others, back(way), some) ?? [],
    ]).flat().sort((a, b) => a.growth - b.growth);
  }

  #push(first: Place[], towards: Side, fixed: Place[]): Push | undefined {
    if (this.#effort <= 0) return;
    const push = pushOf(first, towards);
    const { places } = push;
    this.#effort -= push.effort;
    const isPossible = !fixed.some((place) => places.has(place)) &&
      places.values().every(({ sheet, x }) => sheet.allows(x + towards.dx));
    return isPossible ? push : undefined;
  }
}
