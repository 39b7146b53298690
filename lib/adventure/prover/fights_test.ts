import { assertEquals } from "@std/assert";
import { newFighter, weaponOf } from "../world/fighter.ts";
import { parseItem } from "../world/item.ts";
import { Effort } from "./effort.ts";
import { NO_EQUIPMENT } from "./equipment.ts";
import { Fights } from "./fights.ts";

Deno.test("two shots that wound alike are finished with the foe's own ammo", () => {
  const bow = (range: number) =>
    parseItem(`Bow (value: 1) Damage: 2 Ammo: 1 Range: ${range}`)!;
  const sling = parseItem("Sling (value: 1) Damage: 5 Ammo: 3 Range: 1")!;
  const foe = { ...newFighter("Archer", 4), slots: [sling], weapon: 0 };
  const blow = (weapon: typeof sling, index: number, distance: number) => {
    const position = { room: 0, from: null, distance };
    const equipment = NO_EQUIPMENT;
    const option = { foe, target: 0, position, equipment, age: 0 };
    return { option, weapon, bow: index };
  };
  // The foe answers the near shot, and not the far one. Each leaves it 2 health.
  const blows = [
    blow(bow(1), 0, 1),
    blow(bow(2), 1, 2),
    blow(NO_EQUIPMENT.meleeWeapon, -1, 0),
  ];
  const fights = new Fights(new Effort(), 100).best(foe, blows, 2, false);
  const after = (shots: string) => {
    const fight = fights.find(({ fired }) => `${fired}` === shots)!;
    return { suffered: fight.suffered, ammo: weaponOf(fight.foe).ammo };
  };
  assertEquals(after("1,0"), { suffered: 10, ammo: 1 });
  assertEquals(after("0,1"), { suffered: 5, ammo: 2 });
});
