import "./writing/writing.css";
import "./writing/answer.ts";
