import shared from "../../tools/config/jest.js";

// The emulator is JavaScript, so that Node can preload it.
export default { ...shared, transform: { "\\.ts$|emulator/.*\\.js$": Object.values(shared.transform)[0] } };
