// What a worker runs. It has no top-level await, during which a message would be lost.
import { respondOn } from "./pool/respond.js";
import { port } from "./runtimes/download.js";

respondOn(port());
