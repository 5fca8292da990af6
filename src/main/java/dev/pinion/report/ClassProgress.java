package dev.pinion.report;

import java.util.List;

/** How a class stands in one lesson, and who needs help in any. */
public record ClassProgress(ClassGrid grid, List<StuckStudent> stuck) {}
