/** "1, 2 and 3", ending in "and 4 more" if there are more than `most`. */
export function listed(items: readonly (string | number)[], word = "and", most = 12): string {
  const named =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  if (named.length < 2) return named.join("");
  return `${named.slice(0, -1).join(", ")} ${word} ${named.at(-1)}`;
}
