import "./playground/layout.css";
import "./playground/playground.css";
import "./playground/editor.css";
import "./playground/results.css";
import "./playground/element.ts";
