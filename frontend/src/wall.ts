import "./wall/wall.css";
import "./wall/element.ts";
