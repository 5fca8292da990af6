import matter from "matter-js/build/matter.min.js?text";
import matterLicence from "matter-js/LICENSE?text";
import decomp from "poly-decomp/build/decomp.min.js?text";
import decompLicence from "poly-decomp/LICENSE?text";

/** The scripts that run before a student's, each under its licence. They are text here, so nothing is fetched to run or download. */
export const LIBRARIES = [
  `/* Matter.js\n\n${matterLicence}*/\n${matter}`,
  `/* poly-decomp\n\n${decompLicence}*/\n${decomp}`,
];
