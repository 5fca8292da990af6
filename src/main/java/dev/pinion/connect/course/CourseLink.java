package dev.pinion.connect.course;

import dev.pinion.connect.lti.Lti;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * A link to a lesson in an LMS's course: a row of {@code lms_link}.
 *
 * @param scopes what the LMS lets Pinion do with its gradebook
 * @param columnWanted a teacher has asked for a column to be made, if the link has none
 */
record CourseLink(
        long id,
        long classId,
        String resourceLink,
        String title,
        String lessonId,
        String revision,
        List<String> scopes,
        Optional<String> lineItemUrl,
        Optional<String> lineItemsUrl,
        boolean columnWanted) {
    static CourseLink read(ResultSet row, int index) throws SQLException {
        return new CourseLink(
                row.getLong("id"),
                row.getLong("class_id"),
                row.getString("resource_link"),
                row.getString("title"),
                row.getString("lesson_id"),
                row.getString("revision"),
                List.of(row.getString("scopes").split(" ", -1)),
                Optional.ofNullable(row.getString("line_item_url")),
                Optional.ofNullable(row.getString("line_items_url")),
                row.getBoolean("column_wanted"));
    }

    boolean takesScores() {
        return scopes.contains(Lti.SCORE_SCOPE);
    }

    boolean canAddColumn() {
        return takesScores() && lineItemsUrl.isPresent() && scopes.contains(Lti.LINE_ITEM_SCOPE);
    }
}
