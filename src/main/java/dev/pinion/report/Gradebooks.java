package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.progress.Assignments;
import dev.pinion.report.score.Scores;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Makes a class's gradebook, for whoever manages the class. */
@Service
public class Gradebooks {
    static final String FOLDER = "gradebooks/";

    private final Classes classes;
    private final Assignments assignments;
    private final Catalog catalog;
    private final ClassGrids grids;
    private final Scores scores;

    Gradebooks(Classes classes, Assignments assignments, Catalog catalog, ClassGrids grids, Scores scores) {
        this.classes = classes;
        this.assignments = assignments;
        this.catalog = catalog;
        this.grids = grids;
        this.scores = scores;
    }

    /** Where it is downloaded as {@code csv} or {@code xlsx}, relative to the site's root. */
    public static String address(long classId, String format) {
        return FOLDER + classId + "." + format;
    }

    /** It has every member, and every lesson that is assigned or in which one of them has a mark. */
    Gradebook of(Account actor, long classId) {
        Set<String> assigned = assignments.inClass(actor, classId).stream()
                .map(assignment -> assignment.lesson().id())
                .collect(Collectors.toSet());
        List<Person> members = classes.members(actor, classId);
        List<ClassGrid> lessons = catalog.revisions().stream()
                .map(revision -> grids.of(members, classId, revision.lesson()))
                .filter(grid -> assigned.contains(grid.lesson().id()) || !grid.blank())
                .toList();
        return Gradebook.of(
                classes.distinctName(actor, classId),
                members.stream().map(Person::account).toList(),
                lessons,
                lessons.stream()
                        .map(grid -> scores.inClass(actor, classId, grid.lesson()))
                        .toList());
    }
}
