import "./page/address.ts";
import "./page/element.ts";
