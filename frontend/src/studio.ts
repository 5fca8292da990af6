import "./studio/diff.ts";
import "./studio/editor.ts";
import "./studio/preview.ts";
import "./studio/editor.css";
import "./studio/pages.css";
