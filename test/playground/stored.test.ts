import { fromFragment, toFragment } from "../../packages/playground/src/work/link.ts";
import { loadWork, saveWork } from "../../packages/playground/src/work/storage.ts";
import { BLANK, parseWork, type Work } from "../../packages/playground/src/work/work.ts";
import { afterEach, expect, test, vi } from "vitest";

const WORK: Work = {
  fileName: "a.bas",
  text: '10 PRINT "█";H\n',
  dialect: "c64",
  numbers: "native",
  columns: 22,
  names: [{ section: "variables", key: "H", name: "height" }],
};

const SAVED_1 = String.raw`{"version":1,"fileName":"a.bas","text":"10 PRINT \"█\";H\n","dialect":"c64","numbers":"native","columns":22,"names":[{"section":"variables","key":"H","name":"height"}]}`;
const LINK_1 =
  "#listing=eJwlzTEKwjAUBuCrlH8OYos4PC9QlyLFzTq8xqcNJik0aVBKd0_gAT2JVPcPvglJhmB6D8oVrsZKxU5A4FXLAQpRHhGEfJ0d6n11zBp83q8Gu7LxULgYtqIXoLcbKPjRtTIEEDxHkwQKurej8wFUFAqenQTQaUIQHX8tEg-GWyvLdpcnCCX-EoROzK2LmM_zF_PdNiI";

function useStorage(saved: string) {
  const items = new Map([["ungoto.work", saved]]);
  const getItem = (key: string) => items.get(key) ?? null;
  vi.stubGlobal("localStorage", { getItem, setItem: items.set.bind(items) });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("a saved listing of version 1 opens", () => {
  useStorage(SAVED_1);
  expect(loadWork(expect.unreachable)).toEqual(WORK);
});

test("a link of version 1 opens, as does a new one", async () => {
  expect(await fromFragment(LINK_1)).toEqual(WORK);
  expect(await fromFragment(await toFragment(WORK))).toEqual(WORK);
});

test("modern work stays modern, and work of version 1 is not", async () => {
  expect((await fromFragment(await toFragment({ ...WORK, modern: true })))?.modern).toBe(true);
  expect(parseWork(SAVED_1).modern).toBeUndefined();
});

test("a link that is cut short, or unpacks past the limit, is refused", async () => {
  await expect(fromFragment(LINK_1.slice(0, -9))).rejects.toThrow("cut short");
  const huge = await toFragment({ ...WORK, text: " ".repeat(17 * 2 ** 20) });
  await expect(fromFragment(huge)).rejects.toThrow("too large");
});

test.each([
  ["{", "damaged"],
  [SAVED_1.replace('"native"', "3"), "damaged"],
  [SAVED_1.replace('"height"', "null"), "damaged"],
  [SAVED_1.replace("c64", "abacus"), "dialect"],
])("faulty stored work is refused (%#)", (stored, complaint) => {
  expect(() => parseWork(stored)).toThrow(complaint);
});

test("what a newer version saved is reported, and outlasts the next save", () => {
  const newer = SAVED_1.replace('"version":1', '"version":2');
  const items = useStorage(newer);
  const complain = vi.fn();
  expect(loadWork(complain)).toEqual(BLANK);
  saveWork(WORK, complain);
  expect(complain.mock.calls).toEqual([[expect.stringContaining("newer")]]);
  expect([...items.values()]).toEqual([SAVED_1, newer]);
});
