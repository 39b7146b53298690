/** How the names and titles of a world are compared. */

/** Titles and names are the same whatever their case and spacing. */
export function canonical(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, " ").trim();
}
