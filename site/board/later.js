/** What the first answer does without. The build bundles it apart, and on-demand.js loads it. */

export { findingOf } from "./answers/diagnosis.js";
export { partsOf } from "./answers/finding-parts.js";
export { check, reveal } from "./answers/judging.js";
export { shelfItems } from "./keeping/shelf-items.js";
