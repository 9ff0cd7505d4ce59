export { McmLength } from "./mcm-length.ts";
export { TkgWeight } from "./tkg-weight.ts";
