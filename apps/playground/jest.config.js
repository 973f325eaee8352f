export { default } from "../../tools/config/jest.js";
