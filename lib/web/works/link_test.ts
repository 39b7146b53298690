/** Tests of links: whole, damaged and too large. */
import { assertEquals, assertRejects } from "@std/assert";
import { fragmentOf, workOfLink } from "./link.ts";
import { MAX_BYTES, Refusal, type Work } from "./work.ts";

const WORK: Work = {
  kind: "world",
  title: "Café 🕯",
  text: "Hall ~ Cold. ~ goal ~\n",
};
const FORMAT_1 =
  "#/link/1/eJwqzy_KSVFwTkw7vFLhw_yp67k8EnNyFOoUnPNzUvQU6hTS8xNzFOq4AAAAAP__AwA-xA60";

Deno.test("a link carries its work", async () => {
  assertEquals(await workOfLink(await fragmentOf(WORK)), WORK);
});

Deno.test("a link of format 1 still opens", async () => {
  assertEquals(
    await workOfLink(
      FORMAT_1,
    ),
    WORK,
  );
});

// One cut short is tried in the browser: Deno unpacks it without complaint.
Deno.test("a link that is changed or empty is refused", async () => {
  const changed = `${FORMAT_1.slice(0, -3)}AAA`;
  for (const link of [changed, "#/link/1/", "#/link/1/A", "#/link/"]) {
    await assertRejects(() => workOfLink(link), Refusal, "damaged");
  }
});

Deno.test("a link of a newer format says so", async () => {
  await assertRejects(() => workOfLink("#/link/2/abc"), Refusal, "newer");
});

Deno.test("a link may carry the limit, and no more", async () => {
  const carry = async (size: number): Promise<Work> =>
    workOfLink(await fragmentOf({ ...WORK, text: "x".repeat(size) }));
  assertEquals((await carry(MAX_BYTES)).text.length, MAX_BYTES);
  for (const size of [MAX_BYTES + 1, 8 * MAX_BYTES]) {
    await assertRejects(() => carry(size), Refusal, "limit of 1 MiB");
  }
});
