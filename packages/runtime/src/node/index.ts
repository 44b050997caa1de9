export { Backlog, backlogMemory } from "./backlog.ts";
export { folderFiles } from "./folder-files.ts";
export { describeHome, homeOf, OWN_FOLDER_ENDING, ownFiles, type Home } from "./own-files.ts";
export { wantsColour } from "../terminal/colour.ts";
export { pipedInput } from "../terminal/piped-input.ts";
export { INTERRUPT_CHANNEL } from "../terminal/relay.ts";
export { harmless, STDERR, STDOUT, writeAll } from "../terminal/streams.ts";
export { terminalHost } from "../terminal/terminal-host.ts";
