import { assertMatch } from "@std/assert";
import { last } from "./_test_play.ts";

const SHED = `Shed ~ A trough stands here. ~
item Crowbar
item Feather
item Nail
item Pail
about Birch tree: Dead.
about Horse: Grey.
on break crate
  if Crowbar
  say It gives way.
on chop tree, climb tree
  say Timber.
on turn wheel up
  say It rises.
on take Nail
  say It is stuck.
on take Nail with Crowbar, pull Nail with Crowbar
  gives Nail
  say Out it comes.
on fill Pail
  if Pail
  say Water slops in.
on ride horse
  say He declines.
on give Feather, give Feather to horse, feed horse
  if Feather
  say He eats it.
on burn tree
  say Flames.
on in
  say You would drown.
~`;

for (
  const [command, expected] of [
    ["break crate with crowbar", /gives way/],
    ["break open the crate", /gives way/],
    ["break crate with banana", /nothing called "banana"/],
    ["break crate with feather", /Nothing comes of it/],
    ["break crate with my hands", /Nothing comes of it/],
    ["fill pail with water", /slops/],
    ["fill pail with banana", /nothing called "banana"/],
    ["chop down tree", /Timber/],
    ["cut the tree down with the feather", /Timber/],
    ["climb trees", /Timber/],
    ["climb up the tree", /Timber/],
    ["climb down tree", /^(?!.*Timber)/],
    ["give the horse some feather", /eats it/],
    ["knock tree down", /Nothing comes of it/],
    ["use feather to break crate", /Nothing comes of it/],
    ["use crowbar to break crate", /gives way/],
    ["kick crate in", /gives way/],
    ["set fire to the tree", /Flames/],
    ["feed horse with feather", /eats it/],
    ["feed horse with pail", /^(?!.*eats)/],
    ["give feather to tree", /^(?!.*eats)/],
    ["give horse to feather", /^(?!.*eats)/],
    ["turn up wheel", /rises/],
    ["turn wheel down", /^(?!.*rises)/],
    ["turn wheel", /^(?!.*rises)/],
    ["use crowbar on crate", /Use it how/],
    ["pull nail", /pull nail with\?/],
    ["pull nail|crowbar", /Out it comes/],
    ["pull nail|feather", /Nothing comes of it/],
    ["remove nail with crowbar", /Out it comes/],
    ["remove nail", /stuck/],
    ["get on the horse", /declines/],
    ["get on tree", /Timber/],
    ["get on trough", /Nothing comes of it/],
    ["go in", /drown/],
    ["x me", /You look/],
    ["full score", /no score/],
  ] as const
) {
  Deno.test(`${command} is answered as the author meant`, async () => {
    const taking = "take crowbar, feather and pail";
    assertMatch(await last(SHED, `${taking}|${command}`), expected);
  });
}

Deno.test("what a foe holds is not denied", async () => {
  const grove = "Grove ~ . ~ foe Monkey (health: 3)\ncarries Necklace\n~";
  assertMatch(await last(grove, "take necklace"), /^Monkey has it/);
});
