import "./page/element.ts";
