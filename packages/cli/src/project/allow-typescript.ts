// What `node --import` loads before a project's unit tests.
import { allowTypeScript } from "@ungoto/api/node";

await allowTypeScript();
