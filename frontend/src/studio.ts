import "./studio/diff.ts";
import "./studio/editor.ts";
import "./studio/preview.ts";
import "./studio/scene/element.ts";
import "./site/lumo-staff.css";
import "./site/colleagues.css";
import "./studio/editor.css";
import "./studio/pages.css";
