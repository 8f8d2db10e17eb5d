// Totals over many reviews. Each links to its examples.

import type { VNode } from 'preact';
import { Disc, counted } from './labels';
import { LongList } from './long_list';
import { COLOR_NAMES } from './moves';
import { type Group, type Habit, type Reviews, SEVERITIES, type Totals } from './review';

const OPENINGS_AT_FIRST = 6;

interface BarRow {
  name: string;
  link: string;
  /** One for each severity. */
  amounts: number[];
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

function Bars({
  id,
  title,
  unit,
  rows,
  digits,
}: {
  id: string;
  title: string;
  unit?: string;
  rows: BarRow[];
  digits: number;
}): VNode {
  const longest = Math.max(...rows.map(({ amounts }) => sum(amounts)), 1);
  return (
    <section class="card">
      <h2>
        {title} <small>{unit}</small>
      </h2>
      <div id={id} class="rows bars">
        {rows.length === 0 && 'None found.'}
        {rows.map(({ name, link, amounts }) => (
          <a href={link}>
            <span>{name}</span>
            <span class="bar">
              {amounts
                .map(
                  (amount, i) =>
                    amount > 0 && (
                      <i
                        class={SEVERITIES[i].tone}
                        style={`width: ${(100 * amount) / longest}%`}
                        title={`${SEVERITIES[i].plural}: ${amount.toFixed(digits)}`}
                      />
                    ),
                )
                .reverse()}
            </span>
            <b>{sum(amounts).toFixed(digits)}</b>
          </a>
        ))}
      </div>
    </section>
  );
}

const ResultsRow = ({
  totals: { opening, color, results, moves, counts, trouble },
  link,
}: {
  totals: Totals;
  link: string;
}): VNode => (
  <a href={link}>
    <span class="side">
      <Disc color={color} />
      {opening || `As ${COLOR_NAMES[color]}`}
    </span>
    <span title="Wins, draws and losses">
      +{results[0]} ={results[1]} −{results[2]}
    </span>
    <b title="Mistakes per 100 moves">{((100 * sum(counts)) / Math.max(moves, 1)).toFixed(1)}</b>
    {trouble && <small>{trouble}</small>}
  </a>
);

function Trend({ trend }: { trend: number[] }): VNode {
  const highest = Math.max(...trend, 0.01);
  const [first, last] = [trend[0], trend[trend.length - 1]].map((points) => points.toFixed(2));
  return (
    <div class="trend">
      <span aria-hidden="true">
        {trend.map((points) => (
          <i style={`height: ${(100 * points) / highest}%`} />
        ))}
      </span>
      <small>
        It cost {first} points a game at first, and {last} lately.
      </small>
    </div>
  );
}

function HabitCard({
  habit,
  rank,
  reviews,
  inOrder,
}: {
  habit: Habit;
  rank: number;
  reviews: Reviews;
  inOrder: boolean;
}): VNode {
  return (
    <div class="habit rows">
      <a href={reviews.examplesLink('cause', habit.cause)}>
        <b>
          {rank}. {habit.name}
        </b>
        <small>
          {counted(habit.count, 'time')} in {counted(habit.games, 'game')}, costing {habit.points.toFixed(1)} game
          points
        </small>
      </a>
      {inOrder && habit.trend.length > 1 && <Trend trend={habit.trend} />}
      {habit.examples.map(({ game, ply, label, reason }) => (
        <a class="example" href={reviews.gameLink(game, ply)}>
          <span>
            <b>{label}</b> {reason}
          </span>
        </a>
      ))}
    </div>
  );
}

/** `inOrder` says that the games are in the order in which they were played, so that trends mean something. */
export function Overview({ reviews, inOrder = false }: { reviews: Reviews; inOrder?: boolean }): VNode {
  const { summary, headings, examplesLink } = reviews;
  const { habits, noPattern, phases, paces, colors, openings } = summary;
  const rates = (kind: string, groups: Group[]): BarRow[] =>
    groups.flatMap(({ name, moves, counts }, i) =>
      moves === 0 ? [] : { name, link: examplesLink(kind, i), amounts: counts.map((count) => (100 * count) / moves) },
    );
  const causes = summary.causes
    .map(({ name, counts }, i) => ({ name, link: examplesLink('cause', i), amounts: counts }))
    .filter(({ amounts }) => sum(amounts) > 0)
    .sort((a, b) => sum(b.amounts) - sum(a.amounts));
  return (
    <>
      {(habits.length > 0 || noPattern) && (
        <section class="card">
          <h2>
            What to work on <small>{inOrder && habits[0]?.trend.length < 2 && 'Trends show from ten games on.'}</small>
          </h2>
          <div id="habits">
            {noPattern}
            {habits.map((habit, i) => (
              <HabitCard habit={habit} rank={i + 1} reviews={reviews} inOrder={inOrder} />
            ))}
          </div>
        </section>
      )}
      <div id="totals">
        <div class="card">
          <b>{headings.length.toLocaleString('en')}</b>
          {headings.length === 1 ? 'Game' : 'Games'}
        </div>
        {SEVERITIES.map(({ plural, sign, tone }, i) => (
          <a class={`card ${tone}`} href={examplesLink('severity', i)}>
            <b>{sum(phases.map(({ counts }) => counts[i])).toLocaleString('en')}</b>
            {plural} {sign}
          </a>
        ))}
      </div>
      <div id="breakdowns">
        <Bars id="causes" title="By reason" rows={causes} digits={0} />
        <Bars id="phases" title="By phase" unit="per 100 moves" rows={rates('phase', phases)} digits={1} />
        {paces.some(({ moves }) => moves > 0) && (
          <Bars id="paces" title="By the clock" unit="per 100 moves" rows={rates('pace', paces)} digits={1} />
        )}
        <section class="card results">
          <h2>
            By colour and opening <small>results, and mistakes per 100 moves</small>
          </h2>
          <div id="colors" class="rows">
            {colors.map(
              (totals, i) => totals.games > 0 && <ResultsRow totals={totals} link={examplesLink('color', i)} />,
            )}
          </div>
          <LongList
            id="openings"
            items={[...openings.keys()]}
            atFirst={OPENINGS_AT_FIRST}
            row={(i) => <ResultsRow totals={openings[i]} link={examplesLink('opening', i)} />}
          />
        </section>
      </div>
    </>
  );
}
