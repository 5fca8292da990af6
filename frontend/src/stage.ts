import "./stage/stage.css";
import "./stage/element.ts";
