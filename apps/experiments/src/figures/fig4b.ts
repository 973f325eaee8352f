import { convergenceFigure } from "../paper/convergence";

export default convergenceFigure("Figure 4b", "sbl", 15);
