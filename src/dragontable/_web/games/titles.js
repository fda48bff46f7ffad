import { parks } from "./parks/title.js";
import { sheep } from "./sheep/title.js";

/** @type {Record<string, import("../shell/types.js").Title>} */
export const TITLES = { parks, sheep };
