import "./stage/comparison.ts";
