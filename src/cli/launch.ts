// The installed command.
import { launch } from "./pack.ts";

launch(__dirname);
