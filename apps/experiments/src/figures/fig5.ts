import { snrFigure } from "../paper/snr-sweep";

export default snrFigure("Figure 5", "uamp-sbl", [0.1, 0.2]);
