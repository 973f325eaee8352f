export { toGif, toPng, toSvg } from "./node/render";
