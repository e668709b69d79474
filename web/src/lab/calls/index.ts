/** The calls of `py_maths.apps.lab_bridge`. `game` is always a game file's text. */
import type { ComparingCalls } from "./comparing";
import type { DownloadCalls } from "./downloads";
import type { EditingCalls } from "./editing";
import type { PriceCalls } from "./prices";
import type { TuningCalls } from "./tuning";

export interface LabCalls extends ComparingCalls, DownloadCalls, EditingCalls, PriceCalls, TuningCalls {}
