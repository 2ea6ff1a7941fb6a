// The twins of this lesson's operations.
import { OPERATIONS } from "../../../live/web/operations.js";
import { BETA_OPERATIONS } from "./beta.js";
import { seededHeads } from "./tosses.js";

Object.assign(OPERATIONS, BETA_OPERATIONS, { seeded_heads: seededHeads });
