package dev.pinion.ui.liveclass;

import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.report.ClassGrid;
import dev.pinion.report.GridCell;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.dashboard.Bar;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * How a class stands at one step. Disabled members are left out, and an excused one counts as done.
 *
 * @param done names, as are the others
 */
record StepCount(StepRef stepRef, List<String> done, List<String> working, List<String> stuck, int members) {

    /** One for each step, in order. */
    static List<StepCount> of(LiveClassServices services, long classId, Revision revision) {
        List<ClassGrid.Row> rows = services.grids().of(CurrentUser.get(), classId, revision.lesson()).rows().stream()
                .filter(row -> !row.disabled())
                .toList();
        return revision.stepRefs().stream()
                .map(step -> new StepCount(
                        step,
                        names(
                                rows,
                                step,
                                EnumSet.of(GridCell.Status.DONE, GridCell.Status.ASSISTED, GridCell.Status.EXCUSED)),
                        names(rows, step, EnumSet.of(GridCell.Status.WORKING, GridCell.Status.STUCK)),
                        names(rows, step, EnumSet.of(GridCell.Status.STUCK)),
                        rows.size()))
                .toList();
    }

    /** "18 of 28 done" */
    String words() {
        return done.size() + " of " + members + " done";
    }

    Bar bar() {
        return Bar.ofProgress(members, done.size() + working.size(), done.size(), 0);
    }

    private static List<String> names(List<ClassGrid.Row> rows, StepRef step, Set<GridCell.Status> statuses) {
        int index = step.number() - 1;
        return rows.stream()
                .filter(row -> statuses.contains(row.steps().get(index).status()))
                .map(ClassGrid.Row::name)
                .toList();
    }
}
