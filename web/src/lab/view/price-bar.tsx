/** The bar that follows each edit: the game, its RTP, where that comes from, and tuning. */
import type { JSX } from "preact";
import type { Price } from "../calls/prices";
import { Identity } from "./identity";
import { useLab } from "./lab-context";
import { percent } from "./numbers";
import { Tuner } from "./tuner";

const PART_COLOURS = ["#3d56d6", "#14a399", "#e2a013", "#d6487e", "#8657d9", "#e0703a", "#4a9be0"];

interface Prices {
  price: Price;
  start: Price | null;
}

export function PriceBar(): JSX.Element {
  const { pricing } = useLab();
  const [price, start] = [pricing.price.value, pricing.startPrice.value];
  return (
    <section class="price" aria-label="Price">
      <Identity />
      <div
        class="rtp"
        role="status"
        aria-label="RTP"
        aria-busy={pricing.isChecking.value}
        aria-live={pricing.isNarrowing.value ? "off" : "polite"}
      >
        {price ? <Headline price={price} start={start} /> : <NoPrice />}
      </div>
      <div class="parts">{price && <Parts price={price} start={start} />}</div>
      <Tuner />
    </section>
  );
}

function NoPrice(): JSX.Element {
  const { lanes, pricing } = useLab();
  const isComing = pricing.isChecking.value && !lanes.failure.value;
  const label = lanes.loaded.value < 1 ? "Loading the maths" : "Pricing";
  return (
    <>
      <span class="note">{isComing ? label : "RTP"}</span>
      {isComing ? <progress value={lanes.loaded.value} aria-label={label} /> : <strong>–</strong>}
    </>
  );
}

function Headline({ price: { rtp, interval, awaits_cap, cap_takes }, start: anyStart }: Prices): JSX.Element {
  const { fault, isNarrowing } = useLab().pricing;
  // A figure before the cap cannot be set against one after it.
  const start = awaits_cap || anyStart?.awaits_cap ? null : anyStart;
  const basis = isNarrowing.value ? "Narrowing the RTP" : "Simulated RTP";
  const places = interval ? 2 : 4;
  const change = start && difference(rtp, start.rtp, places);
  return (
    <>
      <span class="note">
        {interval ? `${basis}, 95%: ${percent(interval[0])} to ${percent(interval[1])}` : "Exact RTP"}
        {awaits_cap && " before the cap"}
        {cap_takes !== null && " after the cap"}
        {fault.value && " of the last good game"}
      </span>
      <strong data-figure="rtp">{percent(rtp, places)}</strong>
      <span class="note">
        {awaits_cap && "Applying the cap…"}
        {change}
        {start && (change ? ` from ${percent(start.rtp)}` : "As it started")}
      </span>
    </>
  );
}

function Parts({ price, start }: Prices): JSX.Element {
  const before = (label: string): number => start?.parts.find((part) => part.label === label)?.rtp ?? 0;
  const shown = price.parts
    .map((part, index) => ({ ...part, colour: { "--colour": PART_COLOURS[index % PART_COLOURS.length] } }))
    .filter(({ label, rtp }) => rtp || before(label));
  return (
    <>
      <div class="segments">
        {shown.map(({ label, rtp, colour }) => (
          <i key={label} style={{ ...colour, flexGrow: rtp * 1000 }} />
        ))}
      </div>
      <ul aria-label="RTP split">
        {shown.map(({ label, rtp, colour }) => (
          <li key={label} style={colour}>
            <span class="note" title={label}>
              {label}
            </span>
            <b>{percent(rtp)}</b>
            {start && difference(rtp, before(label), 2)}
          </li>
        ))}
        {price.cap_takes !== null && (
          <li style={{ "--colour": "transparent" }}>
            <span class="note">The cap takes</span>
            <b>{percent(price.cap_takes)}</b>
          </li>
        )}
      </ul>
    </>
  );
}

/** In percentage points; null if it would be written as zero. */
function difference(now: number, before: number, places: number): JSX.Element | null {
  const points = (Math.abs(now - before) * 100).toFixed(places);
  if (Number(points) === 0) return null;
  const [direction, sign] = now > before ? ["up", "+"] : ["down", "−"];
  return (
    <span class={`change ${direction}`} title="Percentage points from the starting game">
      {sign + points}
    </span>
  );
}
