import { convergenceFigure } from "../paper/convergence";

export default convergenceFigure("Figure 4a", "sbl", 50);
