import "./reports/chart.ts";
import "./reports/grid.ts";
import "./reports/refresh-timer.ts";
