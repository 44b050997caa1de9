/** Cuts a list into runs. An item stays in the run before it if it `joins` that run's last item. */
export function runsOf<Item>(
  items: Iterable<Item>,
  joins: (last: Item, item: Item, run: Item[]) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(run[run.length - 1], item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
