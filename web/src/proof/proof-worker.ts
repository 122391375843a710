// The Worker's entry point. Decoding a large part would stall the page's thread.
import init from "../../generated/narabe_proof_wasm.js";
import { serveJobs } from "../jobs/serve.ts";
import { jobs } from "./jobs.ts";

serveJobs(jobs, init());
