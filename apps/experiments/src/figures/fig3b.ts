import { convergenceFigure } from "../paper/convergence";

export default convergenceFigure("Figure 3b", "uamp-sbl", 15);
