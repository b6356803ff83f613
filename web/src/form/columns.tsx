// A table's first rows, with a list above each column that says what it is used for.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Scroller, usePaged } from "../answer/parts";
import { marking, usesIn, type Column, type Table, type Use } from "../model/table";
import { useSay } from "../state/language";
import type { Editor } from "../state/setup";

interface Props {
  table: Table;
  editor: Editor;
  /** Whether the table was refused, so that the uses are only proposed. */
  isRefused: boolean;
}

const columnsPageSize = 60;

function scoresIn({ columns }: Table): number {
  return columns.filter(({ use }) => use === "faces").length;
}

function Grid({ table, editor }: Props) {
  const say = useSay();
  const { shown, list, more } = usePaged<Column, HTMLTableRowElement>(
    table.columns,
    columnsPageSize,
  );
  const uses = usesIn(table);
  const mark = (number: number, use: Use) =>
    editor.setOptions(marking(table, editor.setup.options, number, use));
  const isLastScore = ({ use }: Column) => use === "faces" && scoresIn(table) === 1;
  const nameOf = ({ heading, number }: Column) => (heading?.length ? heading : `#${number}`);
  return (
    <>
      <Scroller label={say("table")}>
        <table class="grid">
          <thead>
            <tr ref={list}>
              {shown.map((column) => (
                <th scope="col" data-use={column.use}>
                  {uses.length > 0 && (
                    <select
                      aria-label={say("useOf", { column: nameOf(column) })}
                      value={column.use}
                      onChange={(event) => mark(column.number, event.currentTarget.value as Use)}
                    >
                      {uses.map((use) => (
                        <option value={use} disabled={isLastScore(column) && use !== "faces"}>
                          {say(`${use}Use`)}
                        </option>
                      ))}
                    </select>
                  )}
                  <bdi>{nameOf(column)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row) => (
              <tr>
                {shown.map(({ use }, at) => (
                  <td data-use={use}>{row[at]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}

export function Columns(props: Props) {
  const say = useSay();
  const { table, editor, isRefused } = props;
  const details = useRef<HTMLDetailsElement>(null);
  // It opens for each file, and whenever the table cannot be read; otherwise the answer comes first.
  const sheet = editor.file?.shown;
  useLayoutEffect(() => {
    if (details.current && (sheet || isRefused)) details.current.open = true;
  }, [sheet, isRefused]);
  const scores = scoresIn(table);
  return (
    <details id="columns" class="card" ref={details}>
      <summary>
        {say("table")} <small>{say("tableSize", { rows: table.height, scores })}</small>
      </summary>
      <Grid {...props} />
      {usesIn(table).length > 0 && (
        <p class="hint">{say(isRefused ? "usesProposed" : "usesHint")}</p>
      )}
    </details>
  );
}
