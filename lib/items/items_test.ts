import { assert, assertEquals, assertThrows } from "@std/assert";
import { Armor, Character, Item, RangedWeapon, Weapon } from "../../mod.ts";

Deno.test("each class prints itself", () => {
  const items = [
    new Item("Lump of coal", 1),
    new Armor("Leather pants", 2, 10),
    new Weapon("Sword", 5, 10),
    new RangedWeapon("Bow", 3, 10, 20, 30),
  ];
  assertEquals(items.map(String), [
    "Lump of coal (value: 1)",
    "Leather pants (value: 10) Protection: 2",
    "Sword (value: 10) Damage: 5",
    "Bow (value: 30) Damage: 3 Ammo: 20 Range: 10",
  ]);
});

Deno.test("a weapon hits within its range, and ammo goes hit or miss", () => {
  const sword = new Weapon("Sword", 5, 10);
  assertEquals([sword.use(0), sword.use(1)], [5, 0]);
  const bow = new RangedWeapon("Bow", 3, 10, 3, 30);
  assertEquals([10, 11, 0, 0].map((d) => bow.use(d)), [3, 0, 3, 0]);
  assertEquals(bow.getAmmo(), 0);
});

Deno.test("a bad quantity is a RangeError, and spends nothing", () => {
  const bow = new RangedWeapon("Bow", 3, 10, 1, 30);
  for (const bad of [-1, 1.5, NaN, Infinity]) {
    for (
      const use of [
        () => new Item("x", bad),
        () => new Armor("x", bad, 0),
        () => new Weapon("x", bad, 0),
        () => new RangedWeapon("x", 0, bad, 0, 0),
        () => new RangedWeapon("x", 0, 0, bad, 0),
        () => new Character("x").takeDamage(bad),
        () => bow.use(bad),
      ]
    ) assertThrows(use, RangeError);
  }
  assertEquals(bow.getAmmo(), 1);
});

Deno.test("a character has ten slots", () => {
  const hero = new Character("Link");
  for (let i = 0; i < 10; i++) assert(hero.acquire(new Item("Pebble", 0)));
  assertEquals(hero.acquire(new Item("Straw", 0)), false);
});

Deno.test("equipping anything but a weapon or armor does nothing", () => {
  const hero = new Character("Link");
  hero.acquire(new Item("Pebble", 0));
  for (const index of [0, 1, -1, 10, 0.5, NaN]) hero.equip(index);
  assertEquals(`${hero.getWeapon()}`, "Bare Hands (value: 0) Damage: 1");
  assertEquals(`${hero.getArmor()}`, "Skin (value: 0) Protection: 0");
});

Deno.test("armor softens a blow; health never rises or passes 0", () => {
  const hero = new Character("Link");
  hero.acquire(new Armor("Mail vest", 4, 40));
  hero.equip(0);
  const after = [3, 10, 500].map((blow) => {
    hero.takeDamage(blow);
    return hero.getHealthPoints();
  });
  assertEquals(after, [100, 94, 0]);
});

Deno.test("the character sheet", () => {
  const hero = new Character("Link");
  hero.acquire(new Weapon("Mace", 4, 20));
  hero.acquire(new RangedWeapon("Bow", 3, 10, 21, 30));
  hero.acquire(new Armor("Mail vest", 4, 40));
  hero.equip(1);
  hero.attack(new Character("Target"), 11);
  assertEquals(
    hero.toString(),
    `Link
Health: 100
Armor: Skin (value: 0) Protection: 0
Weapon: Bow (value: 30) Damage: 3 Ammo: 20 Range: 10
Inventory:
-----------------------------------
[0] Mace (value: 20) Damage: 4
[1] Bow (value: 30) Damage: 3 Ammo: 20 Range: 10
[2] Mail vest (value: 40) Protection: 4
-----------------------------------`,
  );
});

Deno.test("dropping frees the slot, and unequips", () => {
  const hero = new Character("Link", 7);
  hero.acquire(new Weapon("Mace", 4, 20));
  hero.acquire(new Armor("Mail vest", 4, 40));
  hero.equip(0);
  hero.equip(1);
  const dropped = [0, 1, 1, 99].map((slot) => hero.drop(slot)?.getName());
  assertEquals(dropped, ["Mace", "Mail vest", undefined, undefined]);
  assertEquals(`${hero}`, `${new Character("Link", 7)}`);
  assertEquals(hero.getInventory().length, 10);
});
