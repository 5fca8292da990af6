package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** A class's points for a step's experiment, for whoever manages the class. */
@Service
public class ClassPoints {

    private final Classes classes;
    private final PointStore points;

    ClassPoints(JdbcClient jdbc, Classes classes, PastRevisions revisions) {
        this.classes = classes;
        points = new PointStore(jdbc, revisions);
    }

    /** Oldest first. */
    public List<MeasuredPoint> of(Account actor, long classId, StepRef stepRef) {
        classes.get(actor, classId);
        return points.ofClass(classId, stepRef);
    }

    /** How many there are, with those that were measured before an edit and are left out. */
    public int countAll(Account actor, long classId, StepRef stepRef) {
        classes.get(actor, classId);
        return points.countAll(classId, stepRef);
    }
}
