// The script of a page written by `convert --html`.
import type { PageData } from "@ungoto/api/page";
import { Player } from "./player.ts";

const data: PageData = JSON.parse(document.querySelector("#program")?.textContent ?? "");
// A page opened from disk may start a worker only from a blob.
const workerUrl = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));
const player = new Player({
  workerUrl,
  name: () => document.title,
  prepare: async () => data.playable,
});
document.querySelector("main")?.append(player.root);
void player.start();
