import { acceptDrops } from "./shell/files.ts";
import { Playground } from "./shell/playground.ts";
import { complain } from "./shell/toast.ts";
import { carriesWork, fromFragment } from "./work/link.ts";
import { loadWork } from "./work/storage.ts";

const playground = new Playground(document.body, loadWork(complain));

async function openLink(): Promise<void> {
  if (!carriesWork(location.hash)) return;
  try {
    playground.open(await fromFragment(location.hash), true);
    // Otherwise a reload would put the link's listing back over the user's edits.
    history.replaceState(null, "", location.pathname + location.search);
  } catch (error) {
    complain(`The listing in this link ${(error as Error).message}.`);
  }
}

acceptDrops((file) => playground.openFile(file));
addEventListener("hashchange", openLink);
void openLink();
