// What the GPU check runs. None of it draws, so it needs no plotting library.
import fig3a from "./figures/fig3a";
import fig3b from "./figures/fig3b";
import fig4a from "./figures/fig4a";
import fig4b from "./figures/fig4b";
import fig5 from "./figures/fig5";
import fig6 from "./figures/fig6";

export const PAPER_FIGURES = { fig3a, fig3b, fig4a, fig4b, fig5, fig6 };

export { runCommand } from "./command";
export { engineOption, makerOf } from "./engines";
export type { Figure } from "./figure";
export { localLab } from "./lab/local";
export { createClassifier } from "./mnist/classifier";
export { syntheticDigits } from "./mnist/synthetic";
