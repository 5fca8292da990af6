import "./playground/layout.css";
import "./playground/playground.css";
import "./playground/editor.css";
import "./playground/checks.css";
import "./playground/element.ts";
