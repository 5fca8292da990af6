import "./reports/grid.ts";
import "./reports/pulse.ts";
