import { Chart } from "../../ui/Chart.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { ChanceColumns } from "./ChanceColumns.jsx";

/** @import { ForecastView } from "../../generated/relics" */

/** @param {{title: string, job: import("../../app/useJob.js").Job<ForecastView>}} props */
export function Forecast({ title, job }) {
  return (
    <Card title={title}>
      <Answer
        job={job}
        say={({ endless, figures }) =>
          endless || figures.map(({ label, value }) => `${label} ${value}.`).join(" ")
        }
        height={job.problem || job.result?.endless ? 2 : 18}
      >
        {({ endless, rounds, chart, figures }) =>
          chart ? (
            <div class="stack-tight relics-forecast">
              <Figures figures={figures} />
              <ChanceColumns label="Done by the end of round" chances={rounds} />
              <Chart chart={chart} label="Total Stress" />
              <p class="relics-caption">Leaves out Destiny and Doom spending, and Stressing Out.</p>
            </div>
          ) : (
            <Notice isWarning>{endless}</Notice>
          )
        }
      </Answer>
    </Card>
  );
}
