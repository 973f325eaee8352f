import { convergenceFigure } from "../paper/convergence";

export default convergenceFigure("Figure 3a", "uamp-sbl", 50);
