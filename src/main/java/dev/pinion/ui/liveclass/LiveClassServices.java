package dev.pinion.ui.liveclass;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.ClassPoints;
import dev.pinion.progress.Comments;
import dev.pinion.report.ClassAnswers;
import dev.pinion.report.ClassGrids;
import dev.pinion.report.projector.ClassAttempts;
import dev.pinion.report.projector.Projection;
import dev.pinion.report.projector.Projections;
import dev.pinion.ui.CurrentUser;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The services that the live class's pages share. */
@org.springframework.stereotype.Component
record LiveClassServices(
        Classes classes,
        JoinCodes codes,
        Catalog catalog,
        Assignments assignments,
        ClassGrids grids,
        ClassPacing pacing,
        Projections projections,
        ClassAnswers answers,
        ClassPoints points,
        ClassAttempts attempts,
        Comments comments) {

    /** The step on the projector, or else the first of the lesson that the class is likeliest to be at. Empty without lessons. */
    Optional<StepRef> currentStep(long classId) {
        Account teacher = CurrentUser.get();
        return projections
                .of(teacher, classId)
                .map(Projection::stepRef)
                .or(() -> Stream.concat(
                                grids.begun(teacher, classId).stream(),
                                assignments.inClass(teacher, classId).stream().map(Assignment::lesson))
                        .flatMap(lesson -> catalog.find(lesson.id()).stream())
                        .findFirst()
                        .or(() -> catalog.revisions().stream().findFirst())
                        .map(revision -> revision.stepRefs().getFirst()));
    }

    /** The projector goes along. */
    void send(long classId, StepRef stepRef) {
        pacing.send(CurrentUser.get(), classId, stepRef);
        keepProjectorWithin(classId, List.of(stepRef));
    }

    /** The projector goes along. */
    void hold(long classId, StepRef first, StepRef last) {
        pacing.hold(CurrentUser.get(), classId, first, last);
        pacing.of(CurrentUser.get(), classId).ifPresent(now -> keepProjectorWithin(classId, now.held()));
    }

    /** It starts at the join code, unless it is showing this lesson already. */
    void prepareProjector(long classId, StepRef stepRef) {
        if (projections
                .of(CurrentUser.get(), classId)
                .filter(shown ->
                        shown.stepRef().lesson().id().equals(stepRef.lesson().id()))
                .isEmpty()) {
            projections.show(CurrentUser.get(), classId, Projection.of(stepRef, Projection.Panel.JOIN));
        }
    }

    private void keepProjectorWithin(long classId, List<StepRef> steps) {
        if (projections
                .of(CurrentUser.get(), classId)
                .filter(shown -> shown.panel() != Projection.Panel.JOIN && steps.contains(shown.stepRef()))
                .isEmpty()) {
            steps.stream()
                    .findFirst()
                    .ifPresent(first -> projections.show(
                            CurrentUser.get(), classId, Projection.of(first, Projection.Panel.PROGRESS)));
        }
    }
}
