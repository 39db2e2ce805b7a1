import type { State } from "../link.js";
import { compile } from "./compile.js";

onmessage = ({ data }: MessageEvent<State>): void => postMessage(compile(data));
