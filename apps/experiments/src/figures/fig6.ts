import { snrFigure } from "../paper/snr-sweep";

export default snrFigure("Figure 6", "sbl", [0.1, 0.3]);
