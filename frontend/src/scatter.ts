import "./graph/scatter.css";
import "./graph/scatter.ts";
